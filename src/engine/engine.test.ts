import { expose } from 'comlink';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { WorkerEngine } from '../browser/worker-engine.ts';
import { createEngine } from '../index.ts';
import { createFileModelSource } from '../node/model-files.ts';
import { SYSTEM_NAMES, SYSTEMS } from '../systems/registry.ts';
import { MAX_CHARACTERS } from '../documents/limits.ts';
import { LocalEngine } from './local-engine.ts';

const SENTENCE = 'Sign the form prior to the meeting.';
const SIMPLIFIED = 'Sign the form before the meeting.';

/** Connects a `WorkerEngine` to a `LocalEngine` through a MessageChannel, so all values are structured clones. */
function createWorkerEngine(modelSource) {
  const createWorker = () => {
    const { port1, port2 } = new MessageChannel();
    expose(new LocalEngine(modelSource), port2);
    return Object.assign(port1, { terminate: () => port1.close() });
  };
  return new WorkerEngine(createWorker, { startupErrorMessage: 'Worker failed', maxMissedPings: 60 });
}

describe.each([
  ['LocalEngine', (modelSource) => new LocalEngine(modelSource)],
  ['WorkerEngine', createWorkerEngine],
])('%s', (_, createTestEngine) => {
  const readModel = createFileModelSource();
  const engine = createTestEngine(readModel);
  afterAll(() => engine.dispose());

  it('simplifies a text, preserves unedited bytes and reports source offsets', async () => {
    const text = `Hello  all.\r\n\r\n${SENTENCE}\r\n`;
    const { output, sentences, featureNames } = await engine.simplify(text);
    expect(output).toBe(text.replace(SENTENCE, SIMPLIFIED));
    expect(sentences.map(({ start, end }) => text.slice(start, end))).toEqual(['Hello  all.', SENTENCE]);
    expect(sentences[1]).toMatchObject({ source: SENTENCE, output: SIMPLIFIED });
    expect(sentences[1].candidates[0].features).toHaveLength(featureNames.length);
  });

  it('applies options, and uses the default for an undefined value', async () => {
    const getOutput = async (options) => (await engine.simplify(SENTENCE, options)).output;
    expect(await getOutput({ protectedTerms: ['prior to'] })).toBe(SENTENCE);
    expect(await getOutput({ replacements: [{ from: 'meeting', to: 'talk' }] })).toContain('the talk.');
    expect(await getOutput({ system: undefined, level: undefined, protectedTerms: undefined })).toBe(
      SIMPLIFIED,
    );
    expect((await engine.simplify('One. Two.\nThree.', { lines: true })).sentences).toHaveLength(2);
  });

  it.each(SYSTEM_NAMES)(
    'returns the same %s list from each method, also when calls overlap',
    async (system) => {
      const options = { system, listSize: 3 };
      const expected = await engine.simplifySentence(SENTENCE, options);
      const [{ sentences }, , [analysis]] = await Promise.all([
        engine.simplify(SENTENCE, options),
        engine.simplify('They purchased numerous additional vehicles.', options),
        engine.analyseSentences([SENTENCE], options),
      ]);
      expect(expected.candidates.length).toBeLessThanOrEqual(3);
      expect(sentences[0]).toMatchObject(expected);
      expect(analysis).toMatchObject(expected);
    },
  );

  it('outlines and reviews', async () => {
    const sentence = 'The zygote divides.';
    expect(await engine.computeOutline(`Hi there. ${sentence}`)).toMatchObject({
      starts: [0, 10],
      ends: [9, 29],
    });
    expect((await engine.reviewWording(sentence, sentence)).hardWords).toMatchObject([{ start: 4, end: 10 }]);
  });

  it.each(['plain', 'zhu'])('counts the glossed spans as the hard words under %s', async (system) => {
    const [{ annotations, review }] = await engine.analyseSentences(['The embryo grows.'], {
      system,
      rulesOnly: true,
    });
    expect(annotations).toMatchObject([{ start: 4, end: 10, senses: [expect.any(String)] }]);
    expect(review).toMatchObject({ hardWords: [{ start: 4, end: 10 }], after: { hardWords: 1 } });
  });

  it.each([
    [{ level: 'hard' }, 'Invalid options.level="hard": expected ("light" | "standard" | "strong")'],
    [{ system: 'constructor' }, 'Invalid options.system="constructor": expected ("plain" |'],
    [{ listSize: 0 }, 'Invalid options.listSize=0: expected an integer from 1 to 100'],
    [{ listSize: NaN }, 'Invalid options.listSize=NaN'],
    [{ split: 'no' }, 'Invalid options.split="no": expected boolean'],
    [{ protectedTerms: 'rent' }, 'Invalid options.protectedTerms="rent": expected Array'],
    [{ replacements: [{ from: 'a', to: 1 }] }, 'Invalid options.replacements.0.to=1: expected string'],
    [{ levle: 'light' }, 'Invalid options.levle="light": expected an object with keys among system,'],
    [{ system: 'zhu', protectedTerms: ['rent'] }, 'options.protectedTerms=["rent"]: the research system zhu'],
    [null, 'Invalid options=null'],
  ])('rejects the options %j', async (options, message) => {
    await expect(engine.simplify(SENTENCE, options)).rejects.toMatchObject({
      name: 'TypeError',
      message: expect.stringContaining(message),
    });
  });

  it('rejects arguments of the wrong type or length', async () => {
    await expect(engine.simplify()).rejects.toThrow('Invalid text=undefined: expected string');
    await expect(engine.simplify('a'.repeat(MAX_CHARACTERS + 1))).rejects.toThrow(
      /^Invalid text="a{59}…: expected at most 2000000 characters, received 2000001$/,
    );
    await expect(engine.analyseSentences('Hi.')).rejects.toThrow('Invalid sentences="Hi.": expected Array');
  });

  it('reads each model once, retries a failed read, and reads again after dispose', async () => {
    const modelSource = vi.fn(readModel).mockRejectedValueOnce(new Error('Read failed'));
    const countReads = (name) => modelSource.mock.calls.filter(([model]) => model === name).length;
    const testEngine = createTestEngine(modelSource);
    await expect(testEngine.loadSystem({ system: 'zhu' })).rejects.toThrow('Read failed');
    await testEngine.loadSystem({ system: 'zhu' });
    await testEngine.loadSystem({ system: 'qg-ilp' });
    expect(['language', 'syntax', 'zhu', 'lexicon'].map(countReads)).toEqual([2, 1, 1, 0]);
    await testEngine.dispose();
    await testEngine.loadSystem({ system: 'zhu' });
    expect(countReads('zhu')).toBe(2);
    await testEngine.dispose();
  });

  it('passes contexts to the system, and isolates a sentence on which the system throws', async () => {
    const simplify = vi.fn().mockRejectedValue(new Error('System failed'));
    const spies = [
      vi.spyOn(SYSTEMS.zhu, 'load').mockResolvedValue({ featureNames: [], simplify }),
      vi.spyOn(console, 'error').mockReturnValue(),
    ];
    const testEngine = createTestEngine(readModel);
    const context = { leadIn: 'Do not:' };
    const [analysis] = await testEngine.analyseSentences([SENTENCE], { system: 'zhu' }, [context]);
    for (const spy of spies) spy.mockRestore();
    expect(simplify.mock.calls[0][2]).toEqual(context);
    expect(analysis).toMatchObject({ failed: true, candidates: [{ text: SENTENCE }] });
    expect(await testEngine.simplify(SENTENCE, { system: 'zhu' })).toMatchObject({
      output: SENTENCE,
      sentences: [{ failed: true }],
    });
    await testEngine.dispose();
  });
});

it('validates the options of createEngine', async () => {
  await expect(createEngine({ models: 7 })).rejects.toThrow('Invalid options.models=7: expected string');
});
