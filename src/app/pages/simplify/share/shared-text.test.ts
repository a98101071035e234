import { describe, expect, it } from 'vitest';
import { extractSharedText } from './shared-text.ts';

describe('extractSharedText', () => {
  it('removes the quotation marks and the link around a selection from Chrome', () => {
    const sharedText = '"Pay the "full" sum.\nSign it."\n https://example.org/a#:~:text=Pay,it.';
    expect(extractSharedText(sharedText)).toBe('Pay the "full" sum.\nSign it.');
  });

  it.each(['"Apply online" https://example.org/apply', 'https://example.org has the form.'])(
    'keeps %s',
    (text) => {
      expect(extractSharedText(text)).toBe(text);
    },
  );

  it.each([
    [' \n', /no text/],
    ['https://example.org/news\n', /does not open links/],
  ])('rejects %j', (text, expectedMessage) => {
    expect(() => extractSharedText(text)).toThrow(expectedMessage);
  });
});
