import type { Box, Glyph } from './geometry.ts';

const MAX_OVERPRINT_OFFSET_EM = 0.12;
const BUCKET_SIZE = 8;
const MIN_DROP_CAP_RATIO = 1.9;
const COMBINING_ACCENTS = new Map(
  Object.entries({
    '`': '\u0300',
    '´': '\u0301',
    ˆ: '\u0302',
    '˜': '\u0303',
    '¯': '\u0304',
    '˘': '\u0306',
    '¨': '\u0308',
    '˚': '\u030a',
    ˇ: '\u030c',
    '¸': '\u0327',
  }),
);

function isOverprint({ left, right, baseline, size }: Glyph, original: Glyph): boolean {
  const maxOffset = size * MAX_OVERPRINT_OFFSET_EM;
  return (
    Math.abs(baseline - original.baseline) < maxOffset &&
    Math.abs(left - original.left) < Math.min(maxOffset, (right - left) / 2)
  );
}

/** Keeps one copy of a glyph that is drawn several times at nearly one position, and makes it bold if they differ. */
export function removeOverprints(glyphs: Glyph[]): Glyph[] {
  // By text, then by horizontal position.
  const bucketsByText = new Map<string, Map<number, Glyph[]>>();
  return glyphs.filter((glyph) => {
    const buckets = bucketsByText.get(glyph.text) ?? new Map<number, Glyph[]>();
    bucketsByText.set(glyph.text, buckets);
    const bucketIndex = Math.round(glyph.left / BUCKET_SIZE);
    for (let index = bucketIndex - 1; index <= bucketIndex + 1; index++) {
      const original = buckets.get(index)?.find((other) => isOverprint(glyph, other));
      if (!original) continue;
      if (original.left !== glyph.left && !original.styles.includes('bold'))
        original.styles = ['bold', ...original.styles];
      return false;
    }
    if (!buckets.get(bucketIndex)?.push(glyph)) buckets.set(bucketIndex, [glyph]);
    return true;
  });
}

/** Removes text with a line through its middle that starts and ends with it. */
export function removeStruckText(glyphs: Glyph[], horizontalRules: Box[]): Glyph[] {
  const struck = new Set<Glyph>();
  for (const rule of horizontalRules) {
    const crossed = glyphs.filter(({ left, right, baseline, size }) => {
      const height = (baseline - rule.top) / size;
      return height > 0.18 && height < 0.45 && left + right > 2 * rule.left && left + right < 2 * rule.right;
    });
    if (crossed.length === 0) continue;
    const coveredWidth = crossed.reduce((sum, { left, right }) => sum + right - left, 0);
    const tolerance = crossed[0].size / 3;
    const isExact =
      Math.abs(crossed[0].left - rule.left) < tolerance &&
      Math.abs(crossed[crossed.length - 1].right - rule.right) < tolerance;
    if (isExact && coveredWidth > 0.7 * (rule.right - rule.left))
      for (const glyph of crossed) struck.add(glyph);
  }
  return glyphs.filter((glyph) => !struck.has(glyph));
}

/** Joins a separately drawn accent to its letter, and moves a drop cap onto the line that it starts. */
export function composeGlyphs(glyphs: Glyph[]): Glyph[] {
  return glyphs.filter((glyph, index) => {
    const next = glyphs.at(index + 1);
    const accent = COMBINING_ACCENTS.get(glyph.text);
    const center = (glyph.left + glyph.right) / 2;
    const base =
      accent &&
      [next, glyphs[index - 1]].find((other) => other && other.left < center && center < other.right);
    if (base) base.text = base.text.replace('ı', 'i') + accent;
    const isDropCap =
      next &&
      glyph.size > next.size * MIN_DROP_CAP_RATIO &&
      /^\p{Lu}$/u.test(glyph.text) &&
      /^\p{L}/u.test(next.text) &&
      Math.abs(next.left - glyph.right) < next.size &&
      glyph.baseline - next.baseline > next.size / 2 &&
      glyph.baseline - next.baseline < glyph.size;
    if (isDropCap)
      Object.assign(glyph, {
        baseline: next.baseline,
        size: next.size,
        right: next.left,
        styles: next.styles,
      });
    return !base;
  });
}
