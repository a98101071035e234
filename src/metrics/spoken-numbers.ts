/** Syllables in "zero" to "nineteen". */
const UNDER_TWENTY = [2, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 3, 1, 2, 2, 2, 2, 3, 2, 2];

/** "Hundred" to "trillion" all have two syllables. */
const SCALES = [1e12, 1e9, 1e6, 1e3, 100];

function countCardinalSyllables(value: number): number {
  if (value < 20) return UNDER_TWENTY[value];
  const countRemainderSyllables = (unit: number) =>
    value % unit > 0 ? countCardinalSyllables(value % unit) : 0;
  const scale = SCALES.find((unit) => value >= unit);
  if (scale) return countCardinalSyllables(Math.floor(value / scale)) + 2 + countRemainderSyllables(scale);
  return (Math.floor(value / 10) === 7 ? 3 : 2) + countRemainderSyllables(10);
}

const countDigitSyllables = (digits: string) =>
  [...digits].reduce((sum, digit) => sum + countCardinalSyllables(Number(digit)), 0);

/** "Nineteen ninety-nine", "nineteen oh five", "nineteen hundred". */
function countYearSyllables(value: number): number {
  const rest = value % 100;
  return (
    countCardinalSyllables(Math.floor(value / 100)) +
    (rest === 0 ? 2 : countCardinalSyllables(rest) + (rest < 10 ? 1 : 0))
  );
}

/** Syllables in a number read aloud. It is written in digits, perhaps with commas and a decimal point. */
export function countNumberSyllables(numeral: string): number {
  const [integerPart, fraction] = numeral.replaceAll(',', '').split('.');
  if (/^(?:1[1-9]\d\d|20[1-9]\d)$/.test(numeral)) return countYearSyllables(Number(numeral));
  const isCode = /^0\d\d|^\d{7}/.test(numeral) || integerPart.length > 15;
  return (
    (isCode ? countDigitSyllables(integerPart) : countCardinalSyllables(Number(integerPart))) +
    (fraction ? 1 + countDigitSyllables(fraction) : 0)
  );
}
