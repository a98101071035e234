/** A set from a space-separated list, which keeps long word lists readable. */
export const createWordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));
