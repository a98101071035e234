/** Formats `value` with U+2212 as the minus sign, and with no sign if it rounds to zero. */
export const formatNumber = (value: number, digits = 2): string =>
  value
    .toLocaleString('en', {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      signDisplay: 'negative',
    })
    .replace('-', '−');

export const formatChange = (value: number): string => (value >= 0.005 ? '+' : '') + formatNumber(value);

export const formatProbability = (value: number): string =>
  value < 0.0005 ? '< 0.001' : formatNumber(value, 3);

export const formatWords = (words: readonly string[]): string => words.join(' ') || '(nothing)';
