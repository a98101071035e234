import { InvalidArgumentError, Option } from 'commander';

const parseNumber = (text: string) => Number(text.trim() || NaN);

/** Creates a Commander parser for integers from `min` to `max`, inclusive. */
export const createIntegerParser =
  (min: number, max = Infinity) =>
  (text: string): number => {
    const value = parseNumber(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(
      `Expected an integer ${max < Infinity ? `from ${min} to ${max}` : `of at least ${min}`}.`,
    );
  };

export function parseFraction(text: string): number {
  const value = parseNumber(text);
  if (value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError('Expected a number from 0 to 1, such as 0.85.');
}

export const createWordsOption = (): Option =>
  new Option('--words <file>', 'a word list, as exported from "My words" (repeatable)').argParser(
    (path, paths: string[] = []) => [...paths, path],
  );
