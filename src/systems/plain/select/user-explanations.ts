import { sort } from 'd3-array';
import { findTerm } from '../../../syntax/terms.ts';
import type { Annotation } from '../../../text/annotations.ts';
import { overlaps } from '../../../text/span.ts';
import type { Settings } from '../../simplifier.ts';
import type { Analysis } from '../analyse/analysis.ts';

/** Returns `annotations` with the user's explanations in place of those that they overlap. A longer term has priority. */
export function addUserExplanations(
  { tree, enclosures }: Analysis,
  annotations: Annotation[],
  { explanations }: Settings,
): Annotation[] {
  const matches = explanations.flatMap((explanation) =>
    findTerm(tree.tokens, explanation.term, { tags: tree.parse.tags, matchesAcronymCase: true }).map(
      (span) => ({ ...explanation, ...span }),
    ),
  );
  let result = annotations;
  for (const match of sort(matches, ({ start, end }) => end - start)) {
    const [start, end] = [tree.tokens[match.start].start, tree.tokens[match.end - 1].end];
    const annotation: Annotation = {
      start,
      end,
      senses: [match.text],
      senseId: `${match.term.toLowerCase()}#user`,
      isEnclosed: enclosures.some((enclosure) => overlaps(enclosure, match)),
      suggestions: result.find((other) => other.start === start && other.end === end)?.suggestions ?? [],
    };
    result = [...result.filter((other) => !overlaps(other, annotation)), annotation];
  }
  return sort(result, ({ start }) => start);
}
