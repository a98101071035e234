import { projectPhrases, type ParsedWords, type Phrase } from '../../../systems/baselines/trees/phrases.ts';
import { SUBJECT, type SplitSite } from '../../../systems/baselines/trees/split-sites.ts';
import { isSubstitutable } from '../../../systems/baselines/trees/substitution-key.ts';
import type { Span } from '../../../text/span.ts';
import type { ParsedPair } from './parse-pairs.ts';

/** A sentence pair with its source tree, and queries over its word links. */
export class AlignedTrees {
  readonly source: ParsedWords;
  readonly root: Phrase;
  /** The simple sentences as one list of words. */
  readonly target: { keys: string[]; tags: string[] };
  /** Start index of the second simple sentence, or the target length if there is none. */
  readonly secondStart: number;
  readonly isSplit: boolean;
  /** For each source word, its target words; and the reverse. Punctuation has none, as its links are noise. */
  readonly targetLinks: number[][];
  readonly sourceLinks: number[][];

  constructor({ source, targets, links }: ParsedPair) {
    this.source = source;
    this.root = projectPhrases(source);
    this.target = { keys: targets.flatMap(({ keys }) => keys), tags: targets.flatMap(({ tags }) => tags) };
    this.secondStart = targets[0].keys.length;
    this.isSplit = targets.length > 1;
    this.targetLinks = source.keys.map(() => []);
    this.sourceLinks = this.target.keys.map(() => []);
    for (let index = 0; index < links.length; index += 2) {
      const [from, to] = [links[index], links[index + 1]];
      if (source.relations[from] === 'punct' || isPunctuationKey(this.target.keys[to])) continue;
      this.targetLinks[from].push(to);
      this.sourceLinks[to].push(from);
    }
    this.linkMovedWords();
  }

  /**
   * Links unique reordered words. The aligner seldom jumps for one word, which would count as a deletion and an
   * insertion.
   */
  private linkMovedWords(): void {
    const [from, to] = [this.source.keys, this.target.keys];
    from.forEach((key, index) => {
      if (
        this.targetLinks[index].length > 0 ||
        isPunctuationKey(key) ||
        !/^(?:NN|VB|JJ|RB|CD)/.test(this.source.tags[index])
      )
        return;
      const targetIndex = to.indexOf(key);
      const isUnique = from.indexOf(key) === from.lastIndexOf(key) && targetIndex === to.lastIndexOf(key);
      if (targetIndex < 0 || !isUnique || this.sourceLinks[targetIndex].length > 0) return;
      this.targetLinks[index].push(targetIndex);
      this.sourceLinks[targetIndex].push(index);
    });
  }

  /** Returns the target positions linked to a source span. */
  getLinks({ start, end }: Span): number[] {
    const links: number[] = [];
    for (let index = start; index < end; index++) for (const to of this.targetLinks[index]) links.push(to);
    return links;
  }

  /** Returns the target span that `span` projects to, if it has links and no other source word links into it. */
  projectSpan(span: Span): Span | undefined {
    const links = this.getLinks(span);
    const image = { start: Math.min(...links), end: Math.max(...links) + 1 };
    return links.length > 0 && this.isAlignedWithin(image, span) ? image : undefined;
  }

  /** Whether every link of the target span `image` ends inside the source span. */
  isAlignedWithin(image: Span, { start, end }: Span): boolean {
    for (let to = image.start; to < image.end; to++)
      if (this.sourceLinks[to].some((from) => from < start || from >= end)) return false;
    return true;
  }

  /** Returns the target words that replace `phrase`, if they are substitutable and its head word changed. */
  getSubstitute(phrase: Phrase): string | undefined {
    const { start, end, head } = phrase;
    // Without links at both ends, part of the phrase was dropped, which is another operation.
    if (this.targetLinks[start].length === 0 || this.targetLinks[end - 1].length === 0) return undefined;
    const image = this.projectSpan(phrase);
    if (!image || !isSubstitutable(this.target, image)) return undefined;
    const words = this.target.keys.slice(image.start, image.end);
    const keepsForm = this.target.tags.slice(image.start, image.end).includes(this.source.tags[head]);
    return keepsForm && !words.includes(this.source.keys[head]) ? words.join(' ') : undefined;
  }

  /** Counts the linked words that are, and are not, in the sentence that a split at this site assigns them to. */
  measureSplitAgreement({ phrase, body }: SplitSite): {
    consistent: number;
    inconsistent: number;
    moved: number;
  } {
    const fit = { consistent: 0, inconsistent: 0, moved: 0 };
    this.targetLinks.forEach((links, from) => {
      if (links.length === 0) return;
      const isInside = from >= phrase.start && from < phrase.end;
      const isConsistent = links.some((to) => to >= this.secondStart === isInside);
      fit[isConsistent ? 'consistent' : 'inconsistent']++;
      if (isConsistent && from >= body.start && from < body.end) fit.moved++;
    });
    return fit;
  }

  /**
   * Returns the words of the second sentence before a site's `body`, with `SUBJECT` for its subject or a pronoun.
   * Returns undefined if the first word of `body` has no link into that sentence.
   */
  getSecondSentencePrefix({ body, subject }: SplitSite): string[] | undefined {
    const first = this.targetLinks[body.start].findLast((to) => to >= this.secondStart);
    if (first === undefined) return undefined;
    const words = this.target.keys.slice(this.secondStart, first);
    if (!subject) return words;
    const nounWords = this.source.keys.slice(subject.start, subject.end);
    const end =
      words.findLastIndex((word) => PRONOUN.test(word) || (nounWords.includes(word) && !ARTICLE.test(word))) +
      1;
    if (end === 0) return words;
    const start = CONNECTIVE.test(words[0]) ? 1 : 0;
    return [...words.slice(0, start), SUBJECT, ...words.slice(end)];
  }
}

const PRONOUN = /^(?:he|she|it|they|i|we|you)$/;
const ARTICLE = /^(?:the|an?)$/;
const CONNECTIVE = /^(?:and|but|so|then)$/;

export const isPunctuationKey = (key: string): boolean => !/[\p{L}\p{N}\p{Sc}%&]/u.test(key);
