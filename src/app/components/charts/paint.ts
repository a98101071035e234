const LIGHT_THEME = { ink: '#22282a', muted: '#5b6263', line: '#e0dacc', accent: '#0b635d' };
type ColorName = keyof typeof LIGHT_THEME;

export const FONT_SIZE = 13;
/** An overestimate in pixels, since an exported chart may be rendered in another font. */
const CHARACTER_WIDTH = 0.52 * FONT_SIZE;

/** Returns a colour attribute for exported SVG, and a class that overrides it with the page's theme. */
export const getPaintProps = <Part extends 'fill' | 'stroke'>(attribute: Part, color: ColorName) =>
  ({ [attribute]: LIGHT_THEME[color], className: `${attribute}-${color}` }) as Record<
    Part | 'className',
    string
  >;

export const estimateLabelWidth = (labels: readonly string[]): number =>
  CHARACTER_WIDTH * Math.max(...labels.map(({ length }) => length));

/** Returns `label` as one line if it fits in `width` pixels, otherwise as at most two. */
export function wrapLabel(label: string, width: number): string[] {
  const spaceIndex = label.lastIndexOf(' ', width / CHARACTER_WIDTH);
  const lines =
    estimateLabelWidth([label]) > width && spaceIndex > 0
      ? [label.slice(0, spaceIndex), label.slice(spaceIndex + 1)]
      : [label];
  return lines.map((line) => truncateLabel(line, width));
}

/** Truncates `label` to `width` pixels in the middle, since labels often differ only in their suffix. */
export function truncateLabel(label: string, width: number): string {
  const characters = [...label];
  const maxLength = Math.floor(width / CHARACTER_WIDTH + 0.01);
  if (characters.length <= maxLength) return label;
  const suffixLength = Math.floor(maxLength / 3);
  return `${characters.slice(0, maxLength - suffixLength - 1).join('')}…${characters.slice(-suffixLength).join('')}`;
}
