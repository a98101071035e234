import { expect, it } from 'vitest';
import { capitalise, tokenize, getTokenKeys } from './tokens.ts';

it.each([
  ["Tom's dog didn't bark.", "tom 's dog did n't bark ."],
  ['Tom’s dog didn’t “bark”…', 'tom \'s dog did n\'t " bark " ...'],
  ['Dr. J. Pell does Ph.D.-level work, e.g. this.', 'dr. j. pell does ph.d.-level work , e.g. this .'],
  ['Pay £1,284.60 by 09:30 on 03/04/2026.', 'pay £ 1,284.60 by 09:30 on 03/04/2026 .'],
  ['\x1b[1;32mCall us.\x1b[0m', 'call us .'],
  ['Take 20 mg.', 'take 20 mg .'],
  ['re-\nview re-\r\n  view re\u00ad\nview re\u00adview', 'review review review review'],
  [
    'self-\nemployed twenty-\nfive Anglo-\nSaxon COVID-\n19',
    'self-employed twenty-five anglo-saxon covid-19',
  ],
  ['short-\nand long-term', 'short - and long-term'],
  ['\ufeffsufﬁcient\u00a0cafe\u0301', 'sufficient café'],
  ['Hi👩🏽‍🏫🇬🇧❤️', 'hi 👩🏽‍🏫 🇬🇧 ❤️'],
  ['Read the short guide now.[12]', 'read the short guide now .'],
])('tokenises %j as: %s', (text, keys) => {
  expect(getTokenKeys(text).join(' ')).toBe(keys);
});

it.each([
  'https://example.org/obtain?require=1',
  'j.r.pell@example.org',
  '`terminate(the process)`',
  '/var/log/initial.log',
  'C:\\Users\\request.docx',
  'MAXIMUM_DURATION',
  '--retain',
  'obtainToken()',
])('keeps %s as one verbatim token', (text) => {
  expect(tokenize(`See ${text}.`)[1]).toMatchObject({
    kind: 'verbatim',
    text,
    start: 4,
    end: 4 + text.length,
  });
});

it('keeps the source span of a normalised word', () => {
  expect(tokenize('a Re-\nview')[1]).toMatchObject({ start: 2, end: 10, text: 'Review', key: 'review' });
});

it('capitalises the first letter, after any punctuation', () => {
  expect(capitalise('“élan”')).toBe('“Élan”');
});
