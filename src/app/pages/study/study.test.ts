import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatTableCsv } from '../../components/experiments/table.ts';
import { analyseStudy, selectReportedTest } from './analysis.ts';
import { describeCorrelation, describeScore } from './findings.ts';
import { parseStudyFile, computeStudyId, writeStudyFile } from './formats.ts';
import { shuffleItemsForRater, listItems, getItemKey } from './items.ts';
import { getCountedRatings, classifySubmissions } from './submissions.ts';
import { EMPTY_STUDY_STORE, recoverStudyStore, importRaterFiles, importSubmissions } from './study-state.ts';
import { buildAnovaTable, formatRatingsCsv, buildMeansTable } from './tables.ts';

// The fixtures are version 1 files with synthetic ratings. They test compatibility, so never regenerate them.
const readFixture = (name) => readFileSync(new URL(`fixtures/v1.${name}.json`, import.meta.url), 'utf8');
const [study, a, b, c] = ['study', 'a.ratings', 'b.ratings', 'c.ratings']
  .map(readFixture)
  .map(parseStudyFile);
const createFile = (name, content) => ({ name, text: writeStudyFile(content) });
const makeNewer = (ratings) => ({ ...ratings, changed: '2027-01-05T10:00:00.000Z' });
const makePartial = (ratings) => ({ ...ratings, ratings: ratings.ratings.slice(0, 4) });
const EMPTY = EMPTY_STUDY_STORE;

describe('study and ratings files', () => {
  it('round-trip unchanged, and the ratings reference the study id', () => {
    expect(writeStudyFile(study)).toBe(readFixture('study'));
    expect(writeStudyFile(a)).toBe(readFixture('a.ratings'));
    expect(computeStudyId(study)).toBe(a.study.id);
  });

  it('have a study id that depends on the sentences but not on the title', () => {
    expect(computeStudyId({ ...study, title: 'Another' })).toBe(a.study.id);
    expect(computeStudyId(parseStudyFile(readFixture('study').replace('popular', 'liked')))).not.toBe(
      a.study.id,
    );
  });

  it.each([
    ['Dear class', 'not a Plainsay study'],
    ['null', 'not a Plainsay study'],
    ['{"version":1}', 'not a Plainsay study'],
    [readFixture('study').slice(0, 200), 'cut short'],
    [JSON.stringify({ ...study, version: 2 }), 'A newer Plainsay'],
    [JSON.stringify({ ...study, systems: ['One'] }), 'damaged at “sentences”'],
    [JSON.stringify({ ...study, made: '2027-01-04T09:00:00+01' }), 'damaged at “made”'],
    [readFixture('a.ratings').replace('"fluency": 5', '"fluency": 6'), 'damaged at “ratings.0.fluency”'],
  ])('are rejected with a reason when invalid: %#', (text, reason) => {
    expect(() => parseStudyFile(text)).toThrow(reason);
  });
});

it('gives each rater a deterministic, rater-specific permutation of the items', () => {
  const getItemOrder = (rater) => shuffleItemsForRater(study, rater).map(getItemKey);
  expect(getItemOrder('a').toSorted()).toEqual(listItems(study).map(getItemKey));
  expect(getItemOrder('a')).toEqual(getItemOrder('a'));
  expect(getItemOrder('a')).not.toEqual(getItemOrder('b'));
});

describe('submissions', () => {
  const classifyFiles = (...files) => classifySubmissions(study, importSubmissions(EMPTY, files).returns);

  it('are each reported by name, and only complete ones for this study are counted', () => {
    const results = classifyFiles(
      createFile('a', a),
      createFile('a (1)', a),
      createFile('b', makePartial(b)),
      createFile('c', { ...c, study: { id: '0', title: 'Last year' } }),
      createFile('d', { ...c, ratings: [...c.ratings.slice(1), c.ratings[1]] }),
      { name: 'e', text: 'Sorry, I forgot.' },
    );
    expect(results.map(({ file, status, note }) => [file.name, status, note])).toEqual([
      ['a', 'counted', 'Rated by Rater A.'],
      ['a (1)', 'duplicate', 'Rater A is already counted, from a.'],
      ['b', 'partial', 'Rater B has rated 4 of 9.'],
      ['c', 'foreign', 'These ratings belong to “Last year”.'],
      ['d', 'unreadable', expect.stringContaining('twice')],
      ['e', 'unreadable', expect.stringContaining('not a Plainsay')],
    ]);
    expect(getCountedRatings(results)).toEqual([a]);
  });

  it('count a rater’s latest complete file, even under the same file name', () => {
    const results = classifyFiles(
      createFile('a', makePartial(a)),
      createFile('a', a),
      createFile('a', makeNewer(a)),
    );
    expect(results.map(({ status }) => status)).toEqual(['partial', 'duplicate', 'counted']);
  });

  it.each([
    [{ ...b, rater: { id: 'x', name: 'rater a' } }, 'same rater’s name'],
    [
      { ...a, rater: { id: 'x', name: 'Copier' }, ratings: a.ratings.toReversed() },
      'exactly the same answers',
    ],
  ])('count a suspected duplicate, with a warning: %#', (duplicate, warning) => {
    const [, result] = classifyFiles(createFile('a', a), createFile('x', duplicate));
    expect(result).toMatchObject({
      status: 'counted',
      hasWarning: true,
      note: expect.stringContaining(warning),
    });
  });

  it('can be imported twice, and before or after their study', () => {
    const files = [createFile('a', a), createFile('study', study)];
    const state = importSubmissions(importSubmissions(EMPTY, files), files);
    expect(state).toMatchObject({ current: a.study.id, returns: [{ name: 'a' }] });
  });
});

describe('rating sessions', () => {
  it('resume from imported ratings, but never overwrite newer ones', () => {
    const [state] = importRaterFiles(EMPTY, [createFile('a', makeNewer(a)), createFile('study', study)]);
    expect(state.rater).toBe(a.rater.id);
    expect(importRaterFiles(state, [createFile('a', makePartial(a))])[0].sittings).toEqual([makeNewer(a)]);
  });

  it('require the study file of imported ratings', () => {
    expect(importRaterFiles(EMPTY, [createFile('a', a)])).toEqual([
      EMPTY,
      [expect.stringContaining('“Made-up study”')],
    ]);
  });

  it('are recovered with the other valid entries of corrupt storage', () => {
    const state = recoverStudyStore({ studies: { x: study, y: 3 }, sittings: [null, a], returns: 7 });
    expect(state).toMatchObject({ studies: { [a.study.id]: study }, sittings: [a], returns: [] });
  });
});

describe('the analysis', () => {
  const analysis = analyseStudy(study, [a, { ...b, ratings: b.ratings.toReversed() }, c]);
  const expectClose = (value) => expect.closeTo(value, 6);
  const normalizeSpaces = (text) => text.replaceAll('\u00a0', ' ');

  it('matches the values that R computes from the raw fixture ratings', () => {
    const { overall, fluency, simplicity } = analysis.scores;
    expect(overall.means.map(({ value }) => value)).toEqual(
      [4.2592593, 2.1481481, 4.7407407].map(expectClose),
    );
    expect(overall.means[0].interval).toEqual([3.6846876, 4.8338309].map(expectClose));
    expect(overall.anova.f).toBeCloseTo(112.405, 3);
    expect([overall.anova.mauchly.p, overall.anova.corrected.p]).toEqual(
      [0.8108108, 0.0016687].map(expectClose),
    );
    expect(overall.pairs.map(({ test }) => test.p)).toEqual(
      [0.0353754, 0.2893126, 0.0097482].map(expectClose),
    );
    expect(simplicity.correlations.grade).toEqual({
      r: expectClose(0.1903465),
      p: expectClose(0.7179286),
      count: 6,
    });
    expect(fluency.correlations.bleu).toEqual({
      r: expectClose(0.8663461),
      p: expectClose(0.0256013),
      count: 6,
    });
  });

  it('corrects the ANOVA only when sphericity fails or cannot be tested', () => {
    const { anova } = analysis.scores.overall;
    expect(selectReportedTest(anova).p).toBeCloseTo(0.0003056, 6);
    expect(selectReportedTest({ ...anova, mauchly: { p: 0.01 } })).toBe(anova.corrected);
    expect(buildAnovaTable(analyseStudy(study, [a, b])).rows[3].label).toBe('Overall (corrected)');
  });

  it('is described in plain English', () => {
    expect(normalizeSpaces(describeScore(analysis, 'overall'))).toBe(
      'Reference came top with 4.74, and Reckless came last with 2.15. The gaps are unlikely to be chance (p < 0.001), and 2 of the 3 pairs differ clearly.',
    );
    expect(normalizeSpaces(describeCorrelation(analysis, 'fluency', 'bleu'))).toBe(
      'Outputs with a higher BLEU got higher fluency ratings. The link is strong (r = 0.87, p = 0.026).',
    );
    expect(describeCorrelation(analysis, 'simplicity', 'grade')).toContain('no clear link');
  });

  it('reports no significance for one rater or for constant ratings', () => {
    expect(describeScore(analyseStudy(study, [a]), 'fluency')).toContain('With one rater');
    const constantRatings = { ...a, ratings: a.ratings.map((rating) => ({ ...rating, fluency: 3 })) };
    const constantAnalysis = analyseStudy(study, [constantRatings, constantRatings]);
    expect(describeScore(constantAnalysis, 'fluency')).toMatch(/^All were rated 3\.00\..*cannot be tested/);
    expect(describeCorrelation(constantAnalysis, 'fluency', 'bleu')).toContain('too little variety');
  });

  it('is exported as CSV, with interval columns and escaped formulas', () => {
    expect(formatTableCsv(buildMeansTable(analysis))).toMatch(
      /^\ufeffSystem,Fluency,Fluency: 95% low,Fluency: 95% high,Adeq/,
    );
    const rows = formatRatingsCsv(study, [{ ...a, rater: { id: 'x', name: '=1+1' } }])
      .trim()
      .split('\r\n');
    expect(rows).toHaveLength(10);
    expect(rows[2]).toMatch(/^1,'=1\+1,1,Reckless,2,2,1,Residents/);
  });
});
