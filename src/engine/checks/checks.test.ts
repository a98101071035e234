import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../documents/edits.ts';
import { buildReport, createEngine } from '../../index.ts';

const engine = await createEngine();
const runCheck = (text, options) => engine.check(text, { rulesOnly: true, ...options });
const findTerms = async (check, text, options) =>
  (await runCheck(text, { checks: [check], ...options })).findings.map(({ term }) => term);
const createSentence = (wordCount) =>
  `We ${'go and '
    .repeat(20)
    .split(' ')
    .slice(0, wordCount - 2)
    .join(' ')} home.`;

describe('hard-word', () => {
  it('reports a dictionary word with its meaning, and a rare word that has no entry', async () => {
    const { findings } = await runCheck('The embryo has zorvathic blood.');
    expect(findings).toMatchObject([
      {
        check: 'hard-word',
        term: 'embryo',
        start: 4,
        end: 10,
        reason: expect.stringContaining('It means'),
        guideline: 'Use simple words and phrases',
      },
      { check: 'hard-word', term: 'zorvathic', reason: expect.stringContaining('rare') },
    ]);
  });

  it.each([
    'Okonedo is late.',
    'The keys are being sent.',
    'Use the whiteboard and the timesheets.',
    'Run `zorvathic` now.',
    'Open a/zorvathic now.',
    'Nous sommes dans la maison avec les enfants.',
  ])('ignores names, common senses, transparent words, code and other languages: %s', async (text) =>
    expect(await findTerms('hard-word', text)).toEqual([]),
  );

  it('follows the target and the protected terms', async () => {
    const text = 'The embryos showed symptoms.';
    const getCount = async (options) => (await findTerms('hard-word', text, options)).length;
    expect(await getCount({ target: 'B2' })).toBeLessThan(await getCount({ target: 'A2' }));
    expect(await findTerms('hard-word', text, { protectedTerms: ['embryo'] })).not.toContain('embryos');
  });

  it('has a fix, with its article, only where simplify would make the edit', async () => {
    const text = '# Hello\n\nSee a **GP** prior to the embryo test, or a GP.';
    const { findings } = await runCheck(text, {
      format: 'markdown',
      checks: ['hard-word'],
      replacements: [{ from: 'GP', to: 'expert' }],
    });
    expect(
      applyEdits(
        text,
        findings.flatMap(({ fix = [] }) => fix),
      ),
    ).toBe('# Hello\n\nSee an **expert** before the embryo test, or an expert.');
    expect(findings.map(({ start, end }) => text.slice(start, end))).toContain('prior to');
  });
});

it('reports a sentence of over 25 words, without counting its markup', async () => {
  const [long, short] = [26, 25].map(createSentence);
  const text = `${long} ${short.replace('home', '[home](a/b "c d")')}`;
  expect(await findTerms('long-sentence', text, { format: 'markdown' })).toEqual([long]);
});

it.each([
  ['The form was signed by the tenant.', ['was signed']],
  ['Your claim will not be paid until June.', ['will not be paid']],
  ['We have signed the form.', []],
  ['The office is based in Leeds, and we are pleased.', []],
  ['He said, "Mistakes were made by us."', []],
])('finds the passives of "%s"', async (text, expected) => {
  expect(await findTerms('passive', text)).toEqual(expected);
});

it.each([
  ['We made a decision on Monday.', ['made a decision']],
  ['They will carry out an assessment of the roof.', ['carry out an assessment']],
  ['We pay for the removal of old beds.', ['the removal of']],
  ['Read the description of the house.', []],
  ['We made travel arrangements.', []],
])('finds the hidden verbs of "%s"', async (text, expected) => {
  expect(await findTerms('hidden-verb', text)).toEqual(expected);
});

it.each([
  ['Ask the DWP today. The DWP has two SLAs.', ['DWP', 'SLAs']],
  ['Ask the DWP today. A service level agreement (SLA) helps. Read the SLA.', ['DWP']],
  ['We are the Department for Work and Pensions. The DWP can help.', []],
  ['Claim PIP (money for care costs) now. ESA stands for something else.', []],
  ['You must NOT post the PDF to LS1 4AP in the UK before part II.', []],
  ['PLEASE READ THE DWP NOTICE', []],
])('finds the unexplained acronyms of "%s"', async (text, expected) => {
  expect(await findTerms('acronym', text)).toEqual(expected);
});

it('passes or fails each check against the target', async () => {
  const text = `The form was signed by Tom. ${'We like it. '.repeat(4)}`;
  const [strict, lenient] = await Promise.all(
    ['A2', 'B2'].map((target) => runCheck(text, { target, checks: ['passive'] })),
  );
  expect(strict).toMatchObject({
    passes: false,
    sentenceCount: 5,
    results: [{ check: 'passive', count: 1, limit: 0, passes: false }],
  });
  expect(lenient).toMatchObject({ passes: true, results: [{ count: 1, limit: 1 }] });
});

it('gives the same report from checkSentences and buildReport', async () => {
  const text = 'The embryo was seen by the DWP. We made a decision.';
  const { sentences } = await engine.simplify(text, { rulesOnly: true });
  const checks = await engine.checkSentences(
    sentences.map(({ source, annotations }) => ({ text: source, annotations })),
  );
  const report = buildReport(
    checks.map((check, index) => ({ ...check, start: sentences[index].start })),
    { target: 'B1' },
  );
  const summarise = ({ findings, results }) => [
    results,
    findings.map(({ check, start, end }) => [check, start, end]),
  ];
  expect(summarise(report)).toEqual(summarise(await runCheck(text)));
  expect(report.findings).toHaveLength(4);
});

it('rejects an unknown check', async () => {
  await expect(runCheck('Hello.', { checks: ['spelling'] })).rejects.toThrow(
    'Invalid options.checks.0="spelling"',
  );
});
