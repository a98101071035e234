import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findLines, findSentences } from '../../text/sentences.ts';
import { tokenize, getTokenKeys } from '../../text/tokens.ts';
import { parseText } from '../markdown/parse.ts';
import { segmentDocument } from './segment.ts';

const FIXTURES = new URL('../../testing/fixtures/', import.meta.url);
const read = (path) => readFileSync(new URL(path, FIXTURES), 'utf8');
const slices = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));
const segmentText = (text, format = 'text') => segmentDocument(parseText(text, format));
const getSentences = (text) => slices(text, segmentText(text));
const getWords = (text) => getSentences(text).map((sentence) => getTokenKeys(sentence).join(' '));

describe('in running text, with ¦ at each boundary', () => {
  it.each([
    'J. R. Vellacott signed it.¦In 1990 C. Smith did too.',
    'She does Ph.D.-level work.¦He has a Ph.D.¦It took years.',
    'It fell from 3.75 to 2.5.¦Savers lost.',
    'Take 20 mg.¦Call us.',
    'Take 20 mg. twice a day, i.e. at 8 a.m. and 8 p.m.¦Call us.',
    'They lacked vitamin D.¦Patients got tablets.',
    'They lacked vitamin D.¦25 got tablets.',
    'Try Plan B.¦We agree with John B. Watson.',
    'Add 5 L.¦Then heat to 37 °C.¦Cells grow.',
    'Smith et al. (2019) agree with Lee et al.¦Results vary.',
    'He has MS.¦Doctors know.¦MR. SMITH DOES NOT.',
    'I said no.¦I left Room No. 4 (see Vol. II).',
    'The U.S. Army left the U.S.¦The war ended.',
    'Pay Quill Ltd. (“The Agent”) by 5 p.m. Friday.',
    'See Roe v. Wade, Sect. 4 and 17 U.S.C. § 512.',
    '“Get out!” shouted the guard.¦He cried, "Stop!"¦Nobody did.',
    '“Is it safe?” Tom asked.¦“Yes.”¦She said no more.',
    'She said, “We tried. We failed.”¦Then she left.',
    '‘The tenants’ rights matter. We agree,’ he said.¦Then he left.',
    "'The tenants' rights matter. We can't wait.'¦Then he left.",
    'They are ‘guests’ here.¦The owners’ rules apply.',
    "It was the '90s.¦The boys' band played rock 'n' roll.¦We danced.",
    'The 5" pipe broke.¦We fitted a 6" pipe.',
    'He wrote "stop.¦Nobody did.¦She wrote "go" instead.',
    'It rose (see below.¦Then it fell.',
    'It rose.¦(It fell later. Nobody knew.)¦We sold.',
    'It was shown.[1]¦It was denied.²¦It was proved.14¦We agree.',
    'We waited . . . and waited…¦Then it came.¦Really?!¦Yes.',
    'We tested it.¦2. The test failed.',
    'B. You must pay.',
    'See Fig. 2 and tab. 4.¦The Dept. of Com. & Adm. will write.',
    'Type {Stop. Go} here.¦Then wait.',
    'It is broken.¦we need help.¦iPhones work.',
    '**Stop.**¦*Read* this.¦`npm test` runs it.',
    'Visit www.example.org.¦Thanks 🎉!¦See you.',
  ])('%s', (marked) => {
    expect(getSentences(marked.replaceAll('¦', ' '))).toEqual(marked.split('¦'));
  });

  it('counts the sentences of the fixture cases', () => {
    const cases = read('cases.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter((row) => row.sentences);
    expect(cases.length).toBeGreaterThan(0);
    for (const { text, sentences } of cases) expect(getSentences(text), text).toHaveLength(sentences);
  });
});

describe('in laid-out text, with each sentence in ⟦ ⟧', () => {
  it.each([
    '⟦Clinical course⟧\n⟦He came in with swollen ankles and was kept overnight.⟧',
    '⟦NOTICE OF A CHANGE TO YOUR HOUSING BENEFIT⟧\n⟦We have looked at your claim.⟧',
    '# ⟦What this is for⟧\n⟦npm runs it.⟧\n\n⟦Usage⟧\n=====\n⟦Run it.⟧',
    '⟦Ms A. Pell⟧\n⟦17 Prospect Row⟧\n⟦Leeds LS1 4AB⟧\n\n⟦Dear Ms Pell,⟧\n⟦Thank you for your letter of 3 May.⟧',
    '⟦Yours faithfully,⟧\n⟦Inés Marchbank⟧\n⟦ines@example.org⟧',
    '⟦From: The office of the head teacher⟧\n⟦Subject: Trips.⟧',
    '⟦Bring:⟧\n- ⟦a pen⟧\n  * [x] ⟦some ink⟧\n•⟦paper⟧',
    '⟦Please bring:⟧\n⟦passport⟧\n⟦two photos⟧\n⟦proof of address⟧',
    '⟦You may object on these grounds:⟧\n⟦loss of daylight⟧\n⟦noise from the road⟧\n⟦flooding⟧',
    '7.3 ⟦The Tenant shall:⟧\n(a) ⟦keep the inside of the flat in good repair; and⟧\n(b) ⟦pay.⟧\n8. ⟦ENDING⟧',
    '⟦You agree to⟧\n(a) ⟦pay the rent on the first day of each month⟧\n(b) ⟦keep no pets.⟧',
    '1.1 ⟦“Rent” means the sum below.⟧\n\n⟦2.5 million people rent.⟧',
    '⟦The form was sent last week to Professor\nAchterberg, who has asked for a fee of\n250 pounds.⟧ ⟦We will re-\nview it.⟧',
    '⟦This is a payment within the meaning of Article 27\n(3) of the Regulation, as set out in our clause\n4.⟧ ⟦It is final.⟧',
    '⟦The survey of all the children in the county\n– most of them under ten – ended in May.⟧',
    '⟦It is run from a small office by the\nAustralian National Iodine Nutrition\nStudy Group.⟧',
    '⟦IT IS SOLD WITHOUT ANY WARRANTY OF ANY\nKIND, AND WE ARE NOT LIABLE FOR DAMAGE\nARISING OUT OF ANY COURSE OF DEALING\nOR USAGE OF TRADE.⟧',
    '⟦Narrow columns\nbreak sentences\ninto very short\nlines.⟧',
    '> ⟦We will write to you again when the\n> panel has met.⟧',
    '⟦Run:⟧\n````md\n```\nNot this. Nor this.\n```\n````\n⟦Done.⟧\n~~~~~~~~\n⟦More.⟧',
    '| ⟦Name⟧ | ⟦Use⟧ |\n|---|---|\n| ⟦`a|b`⟧ | ⟦Picks one.⟧ ⟦Fast.⟧ |',
    '⟦What this cream is for⟧\n⟦This cream is used to alleviate itching.⟧',
    '⟦Who to write to⟧\n⟦The clerk.⟧',
    '⟦The notice was printed last week in\nThe Times and in two other papers.⟧',
    '⟦Dear Ms Pell,⟧\n\n      ⟦Indented prose is still prose.⟧',
    '---\nstatus: terminated\n---\n⟦Read it.⟧\n\n[a]: https://example.org',
    '| ⟦Do⟧ | ⟦Do not⟧ |\n| ⟦Rest⟧ | ⟦Drive⟧ |',
    '⟦请交表格。⟧⟦谢谢！⟧',
    ' \n\t\n',
  ])('%j', (marked) => {
    expect(getSentences(marked.replace(/[⟦⟧]/g, ''))).toEqual(marked.match(/(?<=⟦)[^⟧]*/g) ?? []);
  });
});

describe('the fixture documents', () => {
  const documents = readdirSync(new URL('texts', FIXTURES)).map((name) => read(`texts/${name}`));

  it.each([
    ['CRLF line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['CR line ends', (text) => text.replaceAll('\n', '\r')],
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['no-break spaces', (text) => text.replace(/ (?![^`\n]{0,500}`)/g, '\u00a0')],
    ['soft hyphens', (text) => text.replace(/(?<= [a-z]{3})(?=[a-z]{3,}[ ,])/g, '\u00ad')],
    ['ligatures', (text) => text.replace(/(?<= [a-z]{0,30})fi/g, 'ﬁ')],
    ['straight quotes', (text) => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"')],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['trailing spaces', (text) => text.replaceAll('\n', '  \n')],
  ])('read the same with %s', (_, vary) => {
    for (const text of documents) expect(getWords(vary(text))).toEqual(getWords(text));
  });

  it.each([40, 60, 72, 80, 100])('read the same when paragraphs are wrapped at %i', (width) => {
    const paragraphs = documents.flatMap((text) => text.match(/^\p{Lu}[^`\n]{200,}$/gmu) ?? []);
    expect(paragraphs.length).toBeGreaterThan(20);
    for (const text of paragraphs) {
      const wrapped = text.replace(new RegExp(`(.{1,${width}}|\\S+)(?: |$)`, 'g'), '$1\n');
      expect(getWords(wrapped)).toEqual(getWords(text));
    }
  });
});

it('takes each line that is not blank as one sentence, when asked to', () => {
  const text = '\ufeffOne. Two.\r\n\r\n  three \rfour';
  expect(slices(text, findLines(text))).toEqual(['One. Two.', 'three', 'four']);
});

describe('any text', () => {
  const fragments = [
    ...' \n\r.!?"\'“”‘’()[]|*_`-#>\u00ad\u200d\u00a0\ufeff😀𝐀é1aA',
    '. ',
    'Dr.',
    'The ',
    "n't",
    '1. ',
    '```',
    'www.',
    '👩🏽‍🏫',
  ];
  const texts = fc.string({
    unit: fc.oneof(
      { arbitrary: fc.constantFrom(...fragments), weight: 9 },
      fc.string({ unit: 'grapheme', maxLength: 2 }),
    ),
    maxLength: 40,
    size: 'max',
  });

  it.each([segmentText, findSentences, findLines, tokenize])(
    'gets ordered spans of whole characters from %o',
    (find) => {
      const property = fc.property(texts, (text) => {
        let offset = 0;
        for (const { start, end } of find(text)) {
          expect(offset <= start && start < end && end <= text.length).toBe(true);
          expect(text.slice(start, end)).not.toMatch(/^\s|\s$|\p{Surrogate}/u);
          offset = end;
        }
      });
      fc.assert(property, { seed: 1, numRuns: 2000 });
    },
  );

  it.each(['a', 'a-', ' ', '"', '(', '1,', '|a', '\u0301'])('may be a long run of %j', (unit) => {
    const text = `Go ${unit.repeat(100_000)} there`;
    expect(findSentences(text)).toEqual([{ start: 0, end: text.length }]);
  });
});

it('gives the same sentences from its caches as from a fresh parse', () => {
  let text = '';
  for (const key of 'Dr. Lee left. He ran [a].\n\nDr. Lee left. *He* ran.\n\n[a]: /b') {
    for (const edited of [(text += key), `Wait. ${text}`, `# Title\n\n${text}`]) {
      const cached = segmentText(edited);
      for (const other of ['One.', 'Two.']) segmentText(other);
      expect(segmentText(edited)).toEqual(cached);
    }
  }
});

it.each([
  [
    'Read this. Do not take it if:\n- you are ill. Or weak.\n- you drive\n\nRest.',
    [undefined, undefined, ...Array(3).fill('Do not take it if:'), undefined],
  ],
  ['It is **not** true that:\n\n• A\n\n• B', [undefined, 'It is not true that:', 'It is not true that:']],
  [
    '7.3 You must not:\n(a) keep:\n(i) cats\n(ii) dogs\n(b) smoke.\n7.4 Pay.',
    [undefined, 'You must not:', 'You must not: keep:', 'You must not: keep:', 'You must not:', undefined],
  ],
  ['1. Do not:\n- run\n2. Walk.', [undefined, 'Do not:', undefined]],
  ['Call us if:\n\n- A\n\n  ```\n  b\n  ```\n\n  More\n- C', [undefined, ...Array(3).fill('Call us if:')]],
  [
    'Do not bring:\npassport\ntwo photos\n\nThank you.',
    [undefined, 'Do not bring:', 'Do not bring:', undefined],
  ],
  ['# Do not\n\n- run', [undefined, 'Do not']],
])('finds the lead-ins in %j', (text, expected) => {
  expect(segmentText(text).map(({ context }) => context.leadIn)).toEqual(expected);
});
