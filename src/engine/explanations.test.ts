import { describe, expect, it } from 'vitest';
import { createEngine } from '../index.ts';
import { createFileModelSource } from '../node/model-files.ts';
import { LocalEngine } from './local-engine.ts';

const engine = await createEngine();
const AORTA_GLOSS = /aorta \([^()]*blood[^()]*\)/g;

describe.each([{ rulesOnly: true }, { rulesOnly: false }])('with %j', (options) => {
  const explainInline = async (text, more = {}) =>
    (await engine.simplify(text, { ...options, explain: 'inline', ...more })).output;

  it('explains a term that it leaves, and suggests words for one that it replaces', async () => {
    const [{ output, glosses, suggestions }] = (
      await engine.simplify('The physician looked at the aorta.', options)
    ).sentences;
    expect(output).toBe('The doctor looked at the aorta.');
    expect(glosses).toEqual([{ term: 'aorta', start: 28, end: 33, text: expect.stringContaining('blood') }]);
    expect(suggestions).toMatchObject([
      { term: 'physician', replacements: expect.arrayContaining(['doctor']) },
    ]);
  });

  it('puts a gloss after the first use of a term only', async () => {
    expect((await explainInline('The aorta is big. The aorta is strong.')).match(AORTA_GLOSS)).toHaveLength(
      1,
    );
  });

  it('explains each line by itself under `lines`', async () => {
    expect(
      (await explainInline('The aorta is big.\nThe aorta is strong.', { lines: true })).match(AORTA_GLOSS),
    ).toHaveLength(2);
  });

  it('uses square brackets inside a quotation', async () => {
    expect(await explainInline('She said, “The aorta is big.”')).toMatch(/“The aorta \[[^\]]+\] is big\.”/);
  });

  it('gives offsets into the sentence as written, and explains nothing in code', async () => {
    const [{ source, glosses }] = (
      await engine.simplify('See **the** `pancreas` and the _aorta_ now.', options)
    ).sentences;
    expect(glosses.map(({ start, end }) => source.slice(start, end))).toEqual(['aorta']);
  });

  it('explains more to a lower target level', async () => {
    const countGlosses = async (target) =>
      (
        await engine.simplify('The landlord kept the deposit despite the verdict of the tribunal.', {
          ...options,
          target,
          level: 'light',
        })
      ).sentences[0].annotations.filter(({ senses }) => senses.length > 0).length;
    expect(await countGlosses('A2')).toBeGreaterThan(await countGlosses('B2'));
  });
});

it('works on rules, with a warning, when the context model cannot load', async () => {
  const source = createFileModelSource();
  const broken = new LocalEngine((name) =>
    name === 'context' ? Promise.reject(new Error('offline')) : source(name),
  );
  expect(await broken.simplify('Ask a physician prior to the trip.', { rulesOnly: false })).toMatchObject({
    output: 'Ask a doctor before the trip.',
    warning: expect.stringMatching(/context model did not load.*offline/),
  });
});
