import type { RuleMatch } from '../../../lexicon/conditions.ts';
import { realizeReplacement, type InflectedReplacement } from '../../../lexicon/realization.ts';
import type { Replacement } from '../../../lexicon/rule.ts';
import { selectArticle } from '../../../syntax/article.ts';
import type { Tree } from '../../../syntax/tree.ts';
import type { Span } from '../../../text/span.ts';
import { capitalise, isCapitalised } from '../../../text/tokens.ts';
import type { Settings } from '../../simplifier.ts';
import type { Analysis } from '../analyse/analysis.ts';
import type { Edit } from '../edits.ts';

/** New words for a span of tokens, with the edits that grammar requires around them. */
export interface Substitution extends Span {
  /** In source order. The span extends from the first to the last. */
  edits: Edit[];
  /** The new words alone. */
  words: string[];
}

export interface SubstitutionOption extends Substitution {
  /** The replacement in its base form, and after inflection. */
  replacement: Replacement;
  inflected: InflectedReplacement;
}

/** The substitutions that one provider has for one span, best first. */
export interface SubstitutionProposal {
  origin: 'user' | 'rule' | 'dictionary';
  match: RuleMatch;
  options: SubstitutionOption[];
  /** Why `options` is empty, if it is. */
  rejectionReason?: string;
}

/** A source of substitutions. It need not check their safety: the guard stage does that for every provider. */
export type OptionProvider = (analysis: Analysis, settings: Settings) => SubstitutionProposal[];

/** Removes the unchanged words from both ends of an edit. */
function trimEdit(tree: Tree, { start, end, words }: Edit): Edit {
  let [first, last] = [0, words.length];
  const canShrink = () => last - first > 1 && end - start > 1;
  while (canShrink() && words[first] === tree.getKey(start)) [first, start] = [first + 1, start + 1];
  while (canShrink() && words[last - 1] === tree.getKey(end - 1)) [last, end] = [last - 1, end - 1];
  return { start, end, words: words.slice(first, last) };
}

/** Adds the edits that the new words require: capitalisation, and "a" or "an" before them. */
function buildSubstitution(
  tree: Tree,
  inflected: InflectedReplacement,
  copiesCapital: boolean,
): Substitution {
  const edit = trimEdit(tree, inflected);
  const edits = [edit];
  if (copiesCapital && isCapitalised(tree.tokens[edit.start].text)) {
    if (edit.words.length === 0 && edit.end < tree.length) edit.words = [tree.tokens[edit.end++].text];
    if (edit.words.length > 0) edit.words = edit.words.with(0, capitalise(edit.words[0]));
  }
  const articleIndex = edit.start - 1;
  const article = selectArticle(edit.words.at(0) ?? tree.tokens.at(edit.end)?.text ?? '');
  if (
    /^an?$/.test(tree.getKey(articleIndex)) &&
    tree.getTag(articleIndex) === 'DT' &&
    tree.getKey(articleIndex) !== article
  ) {
    const words = [isCapitalised(tree.tokens[articleIndex].text) ? capitalise(article) : article];
    edits.unshift({ start: articleIndex, end: edit.start, words });
  }
  const { tail } = inflected;
  if (tail) edits.push({ start: tail.tokenIndex, end: tail.tokenIndex, words: tail.words });
  return { start: edits[0].start, end: tail?.tokenIndex ?? edit.end, edits, words: edit.words };
}

/** Returns a proposal with each replacement of `match.rule` that can be inflected to fit. `copiesCapital` gives it the source's initial capital. */
export function createProposal(
  origin: SubstitutionProposal['origin'],
  match: RuleMatch,
  copiesCapital = true,
): SubstitutionProposal {
  const options = match.rule.replacements.flatMap((replacement) => {
    const inflected = realizeReplacement(match, replacement);
    return inflected
      ? { ...buildSubstitution(match.tree, inflected, copiesCapital), replacement, inflected }
      : [];
  });
  return { origin, match, options, rejectionReason: options.length > 0 ? undefined : 'grammar' };
}
