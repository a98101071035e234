import type { RunContent } from '../builder.ts';
import { formatScript } from '../inline-formatting.ts';
import { normalizeText } from '../normalize.ts';
import { UNREADABLE_CHARACTER } from './content-stream.ts';
import type { Glyph, Segment } from './geometry.ts';
import type { HyphenResolver } from './hyphens.ts';
import type { Paragraph } from './paragraphs.ts';

type Kind = 'prose' | 'field' | 'unreadable' | 'sup' | 'sub';

interface GlyphGroup extends Pick<Glyph, 'text' | 'styles' | 'baseline'> {
  kind: Kind;
}

/** A PDF draws these from left to right, which is the reverse of their reading order. */
const RIGHT_TO_LEFT_TEXT =
  /[\p{sc=Hebrew}\p{sc=Arabic}](?:[\p{sc=Hebrew}\p{sc=Arabic}\p{M} ]*[\p{sc=Hebrew}\p{sc=Arabic}])?/gu;
const reverseText = (text: string): string => [...text].reverse().join('');

/** `previous` is the group of glyphs before `glyph` on its line. */
function getKind(glyph: Glyph, line: Segment, previous?: GlyphGroup): Kind {
  if (glyph.isLocked) return 'field';
  if (glyph.text === UNREADABLE_CHARACTER) return 'unreadable';
  if (glyph.text === ' ') return 'prose';
  const riseEm = (line.baseline - glyph.baseline) / line.size;
  const isSmall = glyph.size < line.size * 0.9;
  const isDigit = /\d/.test(glyph.text);
  const isWordStart = previous === undefined || previous.text.endsWith(' ');
  // A script is attached to a word, or is the number of a note. Other text merely has its own baseline.
  if (isWordStart ? !(isSmall && isDigit && riseEm > 0) : !isSmall && !isDigit) return 'prose';
  if (
    previous?.kind === 'prose' &&
    !isWordStart &&
    Math.abs(previous.baseline - glyph.baseline) < line.size / 50
  ) {
    // The denominator of a built fraction is small, but on the baseline.
    return isSmall && isDigit && /^[/⁄]$/.test(previous.text) ? 'sub' : 'prose';
  }
  if (previous?.kind === 'sub' && isSmall && isDigit && previous.baseline === glyph.baseline) return 'sub';
  if (riseEm > (isSmall ? 0.15 : 0.25)) return 'sup';
  return riseEm < (isSmall ? -0.07 : -0.2) ? 'sub' : 'prose';
}

function buildLineRuns(line: Segment, glyphs: Glyph[]): RunContent[] {
  const groups: GlyphGroup[] = [];
  for (const glyph of glyphs) {
    const last = groups.at(-1);
    const kind = getKind(glyph, line, last);
    const isSameStyle =
      kind !== 'prose' ||
      glyph.text === ' ' ||
      last?.styles === glyph.styles ||
      String(last?.styles) === String(glyph.styles);
    if (last && ((last.kind === kind && isSameStyle) || (last.kind === 'unreadable' && glyph.text === ' ')))
      Object.assign(last, { text: last.text + glyph.text, baseline: glyph.baseline });
    else groups.push({ kind, text: glyph.text, styles: glyph.styles, baseline: glyph.baseline });
  }
  return groups.map(({ kind, text, styles }) => {
    if (kind === 'unreadable')
      return { text: `[unreadable]${text.endsWith(' ') ? ' ' : ''}`, role: 'locked' };
    const visible = kind === 'prose' ? text.replace(RIGHT_TO_LEFT_TEXT, reverseText) : text;
    const formatted = kind === 'sup' || kind === 'sub' ? formatScript(visible, kind) : visible;
    const role = kind === 'field' || formatted !== visible ? 'locked' : 'prose';
    return { text: formatted, role, styles: styles.length > 0 ? styles : undefined };
  });
}

/** Returns the text of `paragraph` after its marker, with its lines joined. */
export function buildRuns({ lines, marker = '' }: Paragraph, hyphens: HyphenResolver): RunContent[] {
  const runs: RunContent[] = [];
  lines.forEach((line, index) => {
    let length = 0;
    const firstIndex =
      index > 0
        ? 0
        : line.glyphs.findIndex(({ text }) => (length += text.length) > marker.length && text !== ' ');
    const lineRuns = buildLineRuns(line, line.glyphs.slice(firstIndex));
    const last = runs.at(-1);
    if (last) {
      const lastWord = lines[index - 1].text.split(' ').at(-1) ?? '';
      if (/.-$/.test(lastWord) && last.role === 'prose')
        last.text =
          last.text.slice(0, -1) + hyphens.resolveBreak(lastWord.slice(0, -1), line.text.split(' ')[0]);
      else if (!/.[–—/@]$/.test(lastWord)) last.text += ' ';
    }
    for (const run of lineRuns) {
      const previous = runs.at(-1);
      if (previous?.role === run.role && String(previous.styles) === String(run.styles))
        previous.text += run.text;
      else runs.push(run);
    }
  });

  return runs.map((run) => ({ ...run, text: normalizeText(run.text) }));
}
