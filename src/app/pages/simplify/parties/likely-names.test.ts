import { expect, test } from 'vitest';
import { findLikelyNames } from './likely-names.ts';

test('ranks role nouns and organisations by frequency, and skips parts of other names', () => {
  const text =
    'Leeds City Council sets the Council Tax. The Council writes to the tenant, and the Council bills the tenant.';
  expect(findLikelyNames(text, 'writer')).toEqual(['the Council', 'Leeds City Council']);
  expect(findLikelyNames(text, 'reader')).toEqual(['the tenant']);
});

test('puts a name that the text defines as "we" first', () => {
  const text = 'These terms bind the bank and Acme Widgets (“we” or “us”). The bank holds the money.';
  expect(findLikelyNames(text, 'writer')).toEqual(['Acme Widgets', 'the bank']);
});
