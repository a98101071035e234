export const formatCount = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const listFormat = new Intl.ListFormat('en-GB');
export const formatList = (items: readonly string[]): string => listFormat.format(items);

export const createDecimalFormatter =
  (fractionDigits: number) =>
  (value: number): string =>
    // Adding 0 turns a rounded -0 into 0.
    (Number(value.toFixed(fractionDigits)) + 0).toFixed(fractionDigits).replace('-', '−');

/** Returns a file name slug of the letters and digits in `title`, at most 60 characters long. */
export const createSlug = (title: string): string =>
  (title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-').slice(0, 60) || 'untitled';
