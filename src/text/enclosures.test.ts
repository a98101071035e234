import { expect, it } from 'vitest';
import { findEnclosures } from './enclosures.ts';
import { tokenize } from './tokens.ts';

it.each([
  ['He said “go (now)” twice.', ['bracket (now)', 'quotation “go (now)”']],
  ['"He said "no" to me."', ['quotation "no"', 'quotation "He said "no" to me."']],
  ['‘The tenants’ rights matter,’ he said.', ['quotation ‘The tenants’ rights matter,’']],
  ['The ‘guests’ and ‘hosts’ met the boys’ team.', ['quotation ‘guests’', 'quotation ‘hosts’']],
  ['In the ’90s the boys\' 12" records sold.', []],
  ['He said “we tried', ['open quotation “we tried']],
  ['We failed,” he said.', ['open quotation We failed,”']],
])('finds the enclosures in %s', (text, expected) => {
  const tokens = tokenize(text);
  const actual = findEnclosures(text, tokens).map(
    ({ start, end, kind, closed }) =>
      `${closed ? '' : 'open '}${kind} ${text.slice(tokens[start].start, tokens[end - 1].end)}`,
  );
  expect(actual).toEqual(expected);
});
