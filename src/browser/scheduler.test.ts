import { expect, it, vi } from 'vitest';
import { parseText } from '../documents/markdown/parse.ts';
import { computeOutline } from '../engine/outline.ts';
import { createUneditedResult } from '../systems/unedited.ts';
import { Scheduler } from './scheduler.ts';
import { createSegmentedDocument } from './segmented-document.ts';

const TEXT = 'We met. It rained. They left. I stayed.';

/** A scheduler over a mock engine that analyses two sentences a call, and tags each result with its options. */
function createFixture(overrides) {
  const engine = {
    loadSystem: vi.fn(async () => undefined),
    getLoadProgress: async () => 0,
    computeOutline: async (text) => computeOutline(parseText(text)),
    analyseSentences: vi.fn(async (sentences, options) =>
      sentences
        .slice(0, 2)
        .map((sentence) => ({ ...createUneditedResult(sentence, []), review: {}, options })),
    ),
    reviewWording: vi.fn(async () => ({})),
    unloadUserModel: vi.fn(async () => undefined),
    dispose: vi.fn(),
  };
  const input = {
    text: TEXT,
    options: { system: 'plain' },
    selectedOffset: 0,
    viewport: { start: 0, end: 0 },
    isPaused: false,
    ...overrides,
  };
  const state = { wordings: [] };
  const scheduler = new Scheduler(engine, {
    getInput: () => input,
    getCustomWordings: (analyses) =>
      state.wordings.map((wording) => ({ ...wording, analysis: analyses.get(wording.source) })),
    onResults: (results) => (state.results = results),
    onStatus: (status) => (state.status = status),
    onContextStatus: (status) => (state.contextStatus = status),
    onWorkDone: () => (state.isWorkDone = true),
  });
  /** Applies `changes` to the input. The mock uses only microtasks, so one macrotask later the scheduler is idle. */
  const updateInput = (changes) => {
    Object.assign(input, changes);
    void scheduler.update();
    return new Promise((resolve) => setTimeout(resolve));
  };
  const getBatches = () => engine.analyseSentences.mock.calls.map(([sentences]) => sentences);
  return { engine, scheduler, state, updateInput, getBatches };
}

it('analyses the selection and viewport first, and the rest only when not paused', async () => {
  const { state, updateInput, getBatches } = createFixture({
    selectedOffset: 31,
    viewport: { start: 19, end: 29 },
    isPaused: true,
  });
  await updateInput();
  expect(getBatches()).toEqual([['I stayed.', 'They left.']]);
  await updateInput({ isPaused: false });
  expect(getBatches().slice(1)).toEqual([['We met.', 'It rained.']]);
  expect(state.status).toEqual({ name: 'ready' });
});

it('analyses only the edited sentence, and reviews a custom wording once', async () => {
  const { engine, state, updateInput, getBatches } = createFixture();
  await updateInput();
  engine.analyseSentences.mockClear();
  state.wordings = [{ source: 'We met.', output: 'We talked.' }];
  await updateInput({ text: TEXT.replace('rained', 'snowed') });
  await updateInput();
  expect(getBatches()).toEqual([['It snowed.']]);
  expect(engine.reviewWording.mock.calls).toEqual([
    ['We met.', 'We talked.', expect.objectContaining({ system: 'plain' })],
  ]);
});

it('discards the results of a job whose options changed while it ran', async () => {
  const { engine, state, updateInput } = createFixture();
  const options = { system: 'plain', level: 'light' };
  engine.analyseSentences.mockImplementationOnce(async () => {
    void updateInput({ options });
    return [{ options: 'stale' }];
  });
  await updateInput();
  expect([...state.results.analyses.values()].map((analysis) => analysis.options)).toEqual(
    Array(4).fill(options),
  );
});

it('replaces a placeholder once the system has loaded', async () => {
  const { scheduler, state, updateInput } = createFixture();
  const document = createSegmentedDocument(TEXT, computeOutline(parseText(TEXT)));
  scheduler.setPlaceholder({
    document,
    analyses: new Map([['We met.', { isStored: true }]]),
    reviews: new Map(),
  });
  expect(state.results.analyses.get('We met.')).toHaveProperty('isStored');
  await updateInput();
  expect(state.results.analyses.get('We met.')).toHaveProperty('candidates');
});

it.each(['loadSystem', 'analyseSentences'])('stops when %s rejects, and resumes on retry', async (method) => {
  const { engine, scheduler, state, updateInput } = createFixture();
  const error = new Error('Worker failed');
  engine[method].mockRejectedValueOnce(error);
  await updateInput();
  await updateInput({ text: 'New text.' });
  expect(state).toMatchObject({ status: { name: 'failed', error }, results: { document: { sources: [] } } });
  scheduler.retry();
  await updateInput();
  expect(engine.dispose).toHaveBeenCalledOnce();
  expect(state.status).toEqual({ name: 'ready' });
  expect(state.results.analyses.has('New text.')).toBe(true);
});

it('analyses again after the user model is replaced', async () => {
  const { engine, scheduler, updateInput, getBatches } = createFixture({
    text: 'We met.',
    options: { system: 'trained' },
  });
  await updateInput();
  scheduler.reloadUserModel();
  await updateInput();
  expect(engine.unloadUserModel).toHaveBeenCalledOnce();
  expect(getBatches()).toEqual([['We met.'], ['We met.']]);
});

/** A fixture whose context model loads when the test calls `load.resolve`. */
function createTwoPassFixture(overrides) {
  const fixture = createFixture({ options: { system: 'plain', rulesOnly: false }, ...overrides });
  const load = {};
  fixture.engine.loadSystem.mockImplementation(async ({ rulesOnly }) => {
    if (!rulesOnly) await new Promise((resolve, reject) => Object.assign(load, { resolve, reject }));
  });
  const getCalls = () =>
    fixture.engine.analyseSentences.mock.calls.map(([[first], { rulesOnly }]) => [first, rulesOnly]);
  const getFlags = () => [...fixture.state.results.analyses.values()].map((result) => result.isProvisional);
  return { ...fixture, load, getCalls, getFlags };
}

it('shows provisional results first, then replaces them from the viewport on', async () => {
  const { engine, state, load, updateInput, getCalls, getFlags } = createTwoPassFixture({
    selectedOffset: 31,
  });
  await updateInput();
  expect(getFlags()).toEqual([true, true, true, true]);
  expect(engine.loadSystem.mock.invocationCallOrder[1]).toBeGreaterThan(
    engine.analyseSentences.mock.invocationCallOrder[0],
  );
  expect(state.isWorkDone).toBeUndefined();
  engine.analyseSentences.mockClear();
  load.resolve();
  await updateInput();
  expect(getCalls()).toEqual([
    ['I stayed.', false],
    ['We met.', false],
    ['They left.', false],
  ]);
  expect(getFlags()).toEqual([false, false, false, false]);
  expect(state.isWorkDone).toBe(true);

  engine.analyseSentences.mockClear();
  await updateInput({ text: TEXT.replace('rained', 'snowed') });
  expect(getCalls()).toEqual([['It snowed.', false]]);
});

it('keeps a placeholder until the context pass replaces it', async () => {
  const { scheduler, state, load, updateInput } = createTwoPassFixture();
  const document = createSegmentedDocument(TEXT, computeOutline(parseText(TEXT)));
  scheduler.setPlaceholder({
    document,
    analyses: new Map([['We met.', { isStored: true }]]),
    reviews: new Map(),
  });
  await updateInput();
  expect(state.results.analyses.get('We met.')).toHaveProperty('isStored');
  load.resolve();
  await updateInput();
  expect(state.results.analyses.get('We met.')).toHaveProperty('candidates');
});

it('continues on rules when the context model fails, and loads it on retry', async () => {
  const { engine, scheduler, state, load, updateInput, getFlags } = createTwoPassFixture({ text: 'We met.' });
  await updateInput();
  load.reject(new Error('Download failed'));
  await updateInput({ text: 'We met. It snowed.' });
  expect(state).toMatchObject({ status: { name: 'ready' }, contextStatus: { name: 'failed' } });
  expect(getFlags()).toEqual([true, true]);
  scheduler.retry();
  await updateInput();
  load.resolve();
  await updateInput();
  expect(engine.dispose).toHaveBeenCalledOnce();
  expect(getFlags()).toEqual([false, false]);
});

it('ignores a progress response that arrives after the context model has failed', async () => {
  const { engine, state, load, updateInput } = createTwoPassFixture();
  const progressRequest = new Promise((resolve) => (engine.getLoadProgress = () => new Promise(resolve)));
  await updateInput();
  const sendProgress = await progressRequest;
  load.reject(new Error('Download failed'));
  await updateInput();
  sendProgress(0.5);
  await updateInput();
  expect(state.contextStatus.name).toBe('failed');
});
