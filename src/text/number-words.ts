import { createWordSet } from './word-set.ts';

const NUMBER_WORDS =
  createWordSet(`zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
  hundred thousand million billion trillion dozen half quarter twice thrice first second third fourth fifth sixth
  seventh eighth ninth tenth eleventh twelfth twentieth hundredth hundreds thousands millions billions dozens
  thirds quarters fifths tenths`);

/** Whether a lower-case word is or starts with a number: "two", "twenty-five", "three-year". */
export const isNumberWord = (key: string): boolean =>
  NUMBER_WORDS.has(key.includes('-') ? key.slice(0, key.indexOf('-')) : key);
