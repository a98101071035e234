import { bisectLeft, bisectRight } from 'd3-array';
import type { SentenceContext } from '../../systems/simplifier.ts';
import { findOverlapping, shiftSpan, type Span } from '../../text/span.ts';
import { readInlineRuns } from '../markdown/inline-runs.ts';
import type { Run, TextEdit } from '../model.ts';
import { findPlaceholders } from './placeholders.ts';

/** A `SentenceContext` whose offsets index the sentence as written, with its markup. It is structured-cloneable. */
export interface SourceContext extends SentenceContext {
  /** Sorted spans that a system reads as their `text` instead: `**` as nothing, `&amp;` as `&`. */
  markup?: readonly TextEdit[];
  /** Sorted spans inside which no list item may start: links, and emphasis that has delimiters. */
  unbreakable?: readonly Span[];
}

const getStyleKey = ({ styles = [], styleKey = '', href = '' }: Run) =>
  `${styles.toSorted()} ${styleKey} ${href}`;

function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const previous = merged.at(-1);
    if (previous && start <= previous.end) previous.end = Math.max(previous.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

function getSystemText(source: string, { role, styles, visibleText }: Run): string | undefined {
  if (role === 'markup') return '';
  // The tokeniser reads text in backticks as one verbatim token.
  const isCode = role === 'locked' && styles?.includes('code');
  return isCode ? `\`${(visibleText ?? source).replace(/[`\s]+/g, ' ')}\`` : visibleText;
}

/** Whether a line break inside `run` would break a link or, if styles have delimiters, its emphasis. */
export const isUnbreakable = ({ styles = [] }: Run, hasDelimiters: boolean): boolean =>
  styles.some((style) => style === 'link' || (hasDelimiters && style !== 'code'));

/** Builds the context of `text`, which `runs` tile from `offset`. */
export function buildContext(text: string, runs: readonly Run[], offset = 0): SourceContext {
  const markup: TextEdit[] = [];
  const locked = findPlaceholders(text);
  const boundaries: number[] = [];
  for (const [index, run] of runs.entries()) {
    const [start, end] = [run.start - offset, run.end - offset];
    const systemText = getSystemText(text.slice(start, end), run);
    if (systemText !== undefined) markup.push({ start, end, text: systemText });
    if (run.role === 'locked') locked.push({ start, end });
    if (index > 0 && (run.role === 'markup' || getStyleKey(run) !== getStyleKey(runs[index - 1])))
      boundaries.push(start);
  }
  const hasDelimiters = runs.some(({ role }) => role === 'markup');
  const unbreakable = runs
    .filter((run) => isUnbreakable(run, hasDelimiters))
    .map((run) => shiftSpan(run, -offset));
  return omitEmptyFields({
    markup,
    locked: mergeSpans(locked),
    boundaries,
    unbreakable: mergeSpans(unbreakable),
  });
}

/** Builds the context of a `sentence` that has no document, as for pasted text. */
export const inferContext = (sentence: string): SourceContext =>
  buildContext(sentence, readInlineRuns(sentence, 'text'));

/** Like `inferContext`, for a line of a corpus, whose output must be one line too. */
export const inferLineContext = (sentence: string): SourceContext => ({
  ...inferContext(sentence),
  allowsLists: false,
});

function omitEmptyFields({
  markup,
  locked,
  boundaries,
  unbreakable,
}: Required<Omit<SourceContext, 'leadIn' | 'allowsLists'>>): SourceContext {
  const context: SourceContext = {};
  if (markup.length > 0) context.markup = markup;
  if (locked.length > 0) context.locked = locked;
  if (boundaries.length > 0) context.boundaries = boundaries;
  if (unbreakable.length > 0) context.unbreakable = unbreakable;
  return context;
}

/** Returns the part of `context` within `span`, with offsets relative to `span.start`. */
export function sliceContext(
  { markup = [], locked = [], boundaries = [], unbreakable = [] }: SourceContext,
  span: Span,
): SourceContext {
  if (markup.length + locked.length + boundaries.length + unbreakable.length === 0) return {};
  const clip = <T extends Span>(item: T) =>
    shiftSpan(
      { ...item, start: Math.max(item.start, span.start), end: Math.min(item.end, span.end) },
      -span.start,
    );
  return omitEmptyFields({
    markup: findOverlapping(markup, span).map(clip),
    locked: findOverlapping(locked, span).map(clip),
    unbreakable: findOverlapping(unbreakable, span).map(clip),
    boundaries: boundaries
      .slice(bisectRight(boundaries, span.start), bisectLeft(boundaries, span.end))
      .map((boundary) => boundary - span.start),
  });
}
