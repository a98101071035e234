import { createWordSet } from './word-set.ts';

/** The negations that modify another word, and so look optional in a parse tree. */
export const NEGATIVE_MODIFIERS = createWordSet("not n't never no seldom rarely hardly scarcely barely");

export const NEGATIONS: ReadonlySet<string> = new Set([
  ...NEGATIVE_MODIFIERS,
  ...createWordSet('neither nor none nobody nothing nowhere cannot without'),
]);

export const CONDITION_WORDS =
  createWordSet(`if unless provided providing whether except excepting until till only
  whenever assuming suppose supposing`);

export const MODALS = createWordSet(
  'must shall should may might can could will would ought cannot ca wo need',
);
