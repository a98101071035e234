export type NumberFormat = 'decimal' | `${'lower' | 'upper'}-${'alpha' | 'roman'}`;

const ROMAN_NUMERALS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const MAX_ROMAN_VALUE = 3999;

function formatRoman(value: number): string {
  const numeral = ROMAN_NUMERALS.find(([, size]) => size <= value);
  return numeral ? numeral[0] + formatRoman(value - numeral[1]) : '';
}

const formatAlphabetic = (value: number): string =>
  value < 1
    ? ''
    : formatAlphabetic(Math.floor((value - 1) / 26)) + String.fromCharCode(97 + ((value - 1) % 26));

/** Formats `value` in a CSS counter style. A value outside the style's range is decimal. */
export function formatListNumber(value: number, format: NumberFormat): string {
  const isRoman = format.endsWith('roman');
  if (format === 'decimal' || value < 1 || value > (isRoman ? MAX_ROMAN_VALUE : 2 ** 31))
    return String(value);
  const text = isRoman ? formatRoman(value) : formatAlphabetic(value);
  return format.startsWith('upper') ? text.toUpperCase() : text;
}
