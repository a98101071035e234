import { CONDITION_WORDS, MODALS, NEGATIONS } from '../../../text/polarity-and-modality.ts';
import type { Span } from '../../../text/span.ts';
import { tokenize, type Token } from '../../../text/tokens.ts';
import { createWordSet } from '../../../text/word-set.ts';
import type { Segment } from './analysis.ts';

const MAX_LEAD_IN_TOKENS = 30;
/** A lead-in that ends in one of these is grammatically incomplete without each item. */
export const CONTINUING_WORDS =
  createWordSet(`a an the any your our their its to of for with in on at by from about
  as that if when where unless whether not be is are was were have has been must should will may can cannot`);
/** Besides conditions, negations and modals, these make a lead-in hold for the whole of each item. */
const SCOPING_WORDS =
  createWordSet(`when where while because that say says said claim claims claimed believe myth
  myths false untrue avoid stop exceptions exclusions conditions circumstances cases situations either all`);

/** How the text that introduces a list constrains one of its items. */
export interface LeadInScope {
  /** Whether a split or drop could move part of the item out of the lead-in's scope. */
  governsItem: boolean;
  /** The tokens that form one sentence with the item, or none if the item is a sentence itself. */
  prefixTokens: Token[];
}

/** Analyses the last sentence of `leadIn`. A lead-in that ends in a full stop governs only through its words. */
export function analyseLeadIn(leadIn: string, itemText: string): LeadInScope {
  const allTokens = tokenize(leadIn);
  const sentenceStart = allTokens.findLastIndex(
    ({ key }, index) => /^[.!?]$/.test(key) && index < allTokens.length - 1,
  );
  const tokens = allTokens.slice(sentenceStart + 1).filter(({ key }) => !/^[:–—-]$/.test(key));
  const lastKey = tokens.at(-1)?.key ?? '.';
  const isOpen = !/^[.!?]$/.test(lastKey) && (CONTINUING_WORDS.has(lastKey) || /^\p{Ll}/u.test(itemText));
  const hasScope = tokens.some(({ key }) =>
    [CONDITION_WORDS, NEGATIONS, MODALS, SCOPING_WORDS].some((words) => words.has(key)),
  );
  return { governsItem: isOpen || hasScope, prefixTokens: isOpen ? tokens.slice(-MAX_LEAD_IN_TOKENS) : [] };
}

/** Returns `item` with `prefixTokens` before it, locked, so that the parser and the guards see one sentence. */
export function prependLeadIn(prefixTokens: readonly Token[], item: Segment): Segment {
  let prefix = '';
  const tokens = prefixTokens.map((token) => ({
    ...token,
    start: prefix.length,
    end: (prefix += `${token.text} `).length - 1,
  }));
  const shift = <Item extends Span>(span: Item): Item => ({
    ...span,
    start: span.start + prefix.length,
    end: span.end + prefix.length,
  });
  return {
    text: prefix + item.text,
    tokens: [...tokens, ...item.tokens.map(shift)],
    locked: [{ start: 0, end: prefix.length }, ...item.locked.map(shift)],
    boundaries: [prefix.length, ...item.boundaries.map((offset) => offset + prefix.length)],
  };
}
