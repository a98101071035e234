import { describe, expect, it } from 'vitest';
import { EMPTY_PHRASE } from '../models/phrase-table.ts';
import { loadPbmtR } from '../systems/pbmt-r/system.ts';
import { DEFAULT_SETTINGS } from '../systems/simplifier.ts';
import { trainFullModel } from './full-model.ts';
import { train } from './train.ts';

const subjects = ['Der Arzt', 'Die Stadt', 'Mein Nachbar', 'Das Kind'];
const objects = ['ein Haus', 'das Buch', 'einen Hund', 'die Karte'];
const allPairs = subjects.flatMap((subject) =>
  objects.map((object) => ({
    complex: `${subject} erwirbt ${object}.`,
    simple: `${subject} kauft ${object}.`,
  })),
);
const [unseen, ...pairs] = allPairs;
const data = {
  pairs,
  texts: ['Der Arzt liest. Das Kind spielt gern.'],
  tuningSets: [pairs.slice(0, 4).map(({ complex, simple }) => ({ source: complex, references: [simple] }))],
};

describe('train', () => {
  it('learns a substitution in another language, and applies it to a new sentence', async () => {
    const { packed } = await train(data);
    const system = await loadPbmtR(async (name) => packed[name]);
    expect((await system.simplify(unseen.complex, DEFAULT_SETTINGS)).candidates[0].text).toBe(unseen.simple);
  });

  it('is deterministic', async () => expect((await train(data)).packed).toEqual((await train(data)).packed));

  it('reports every stage, with monotonic progress', async () => {
    const reports = [];
    await train(data, {}, { onProgress: (stage, fraction) => reports.push({ stage, fraction }) });
    expect([...new Set(reports.map(({ stage }) => stage))]).toEqual([
      'words',
      'alignment',
      'phrases',
      'language',
      'packing',
      'tuning',
    ]);
    const fractions = reports.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBeCloseTo(1);
  });

  it('keeps a given language model, and uses its vocabulary', async () => {
    const { language } = (await train({ pairs: allPairs, texts: data.texts })).packed;
    const { packed } = await train({
      pairs: [...pairs, { complex: 'Zoe erwirbt Tee.', simple: 'Zoe kauft Tee.' }],
      language,
    });
    expect(packed.language).toBe(language);
    const system = await loadPbmtR(async (name) => packed[name]);
    expect((await system.simplify(unseen.complex, DEFAULT_SETTINGS)).candidates[0].text).toBe(unseen.simple);
  });

  it('limits the reranker to the best score when there are too few pairs to hold out', async () => {
    expect((await train({ pairs })).tables.rerankMargin).toBe(0);
    expect((await train({ pairs }, { unguarded: true })).tables.rerankMargin).toBeUndefined();
  });

  it('capitalises a new word that is always a name, but not one that is also a common noun', async () => {
    const rewrites = [
      ['We saw the residence.', 'We saw the house.'],
      ['They left the residence.', 'They left the house.'],
      ['We saw the capital.', 'We saw Paris.'],
      ['They left the capital.', 'They left Paris.'],
    ];
    const { packed } = await train({
      pairs: rewrites.map(([complex, simple]) => ({ complex, simple })),
      texts: ['She spoke in the House. '.repeat(5)],
    });
    const system = await loadPbmtR(async (name) => packed[name]);
    expect(system.language.vocabulary.getTruecasedWord(system.language.vocabulary.getId('house'))).toBe(
      'House',
    );
    for (const [complex, simple] of rewrites)
      expect((await system.simplify(complex, DEFAULT_SETTINGS)).candidates[0].text).toBe(simple);
  });

  it('limits the vocabulary to maxWords', async () => {
    const { tables } = await train({ pairs }, { maxWords: 12 });
    expect(tables.words).toHaveLength(12);
    expect(Math.max(...tables.pairs.flatMap(({ source, target }) => [...source, ...target]))).toBe(11);
  });

  it('trains on a single pair', async () => {
    const { packed } = await train({ pairs: [{ complex: 'Go away', simple: 'Go away' }] });
    const system = await loadPbmtR(async (name) => packed[name]);
    expect((await system.simplify('Stay here.', DEFAULT_SETTINGS)).candidates[0].text).toBe('Stay here.');
  });

  it('reports the cause when no pair is usable', async () => {
    await expect(train({ pairs: [{ complex: 'the cat sleeps', simple: 'le chat dort' }] })).rejects.toThrow(
      'same language',
    );
  });
});

describe('trainFullModel', () => {
  it('has the pairs that its sentences can use and no others, with exact scores', async () => {
    const packed = trainFullModel(data, ['Mein Nachbar erwirbt']);
    const { phrases, language } = await loadPbmtR(async (name) => packed[name]);
    const { words, pairs } = (await train({ pairs: data.pairs, texts: data.texts })).tables;
    const usable = pairs.filter(({ source }) =>
      ' mein nachbar erwirbt '.includes(` ${source.map((id) => words[id]).join(' ')} `),
    );
    const learned = usable.filter(({ counts }) => counts.pair > 0);
    expect(phrases.size).toBe(learned.length);
    const verb = language.vocabulary.getId('erwirbt');
    const { scores } = learned.find(({ source }) => source.join() === `${verb}`);
    const pair = phrases.getFirstPair(phrases.extend(EMPTY_PHRASE, verb));
    scores.forEach((score, index) => expect(phrases.getScore(pair, index)).toBeCloseTo(Math.log(score), 5));
  });
});
