import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createCandidate } from '../../testing/candidates.ts';
import { stubWebStorage } from '../../testing/web-storage.ts';
import { applyChoices } from '../choices/apply.ts';
// Web storage as version 0.1.0 wrote it in Chromium. It must always load, so never regenerate it.
import released from './fixtures/storage-0.1.0.json';

vi.mock('../../browser/cache/deployment.ts', () => ({ storageName: (name) => `plainsay / ${name}` }));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.clearAllTimers());

async function loadStores() {
  vi.runAllTimers();
  vi.resetModules();
  return {
    ...(await import('../stores/preferences.ts')),
    ...(await import('../stores/session.ts')),
    ...(await import('../pages/study/store.ts')),
    ...(await import('../pages/train/pasted.ts')),
    ...(await import('./clearing.ts')),
    ...(await import('./status.ts')),
  };
}

const STORES = [
  { name: 'preferences', area: 'localStorage', update: (app) => app.setLevel('light') },
  { name: 'studies', area: 'localStorage', update: (app) => app.selectRater('someone') },
  {
    name: 'session',
    area: 'sessionStorage',
    update: (app) => app.useSession.setState({ text: 'New text.' }),
  },
  { name: 'pairs', area: 'sessionStorage', update: (app) => app.setTypedPairs('a\tb') },
];
const getReleasedValue = (area, name) => JSON.parse(released[area][`plainsay / ${name}`]).value;

describe('entries of version 0.1.0', () => {
  beforeEach(() => void stubWebStorage(released));

  it('load in full', async () => {
    const app = await loadStores();
    expect(app.usePreferences.getState()).toEqual({
      ...getReleasedValue('localStorage', 'preferences'),
      explanations: [],
      writer: '',
      reader: '',
      glossPlacement: 'none',
      target: 'B1',
    });
    expect(app.useStudyStore.getState()).toEqual(getReleasedValue('localStorage', 'studies'));
    expect(app.usePasted.getState()).toEqual(getReleasedValue('sessionStorage', 'pairs'));
    expect(app.useSession.getState().text).toBe(getReleasedValue('sessionStorage', 'session').text);
    expect(app.useStorageStatus.getState().problems).toEqual({});
  });

  it('keep a selected candidate, typed text and undone changes through the migration and a reload', async () => {
    await loadStores();
    const app = await loadStores();
    const outputs = Object.entries(app.useSession.getState().choices).map(([key, choices]) => {
      const { sentence } = app.parseChoiceKey(key);
      const changes = sentence.includes('prior to') ? [['word', ['prior to', 'before']]] : [];
      return applyChoices(
        sentence,
        { candidates: [createCandidate(sentence, ...changes)], chosen: 0 },
        choices,
      ).text;
    });
    expect(outputs).toEqual([
      'Sign the form prior to the meeting.',
      'Send an additional copy ahead of noon.',
      'We will begin the work in approximately two weeks. We will try to limit any additional noise.',
    ]);
    expect(JSON.parse(sessionStorage.getItem('plainsay / session')).version).toBe(2);
    expect({ ...localStorage }).toMatchObject(released.localStorage);
  });
});

describe.each(STORES)('the $name entry', ({ name, area, update }) => {
  const key = `plainsay / ${name}`;
  it.each([
    ['truncated JSON', released[area][key].slice(0, -9), 'corrupt'],
    ['an invalid value', '{"version":1,"value":{"protectedTerms":[1],"studies":3}}', 'corrupt'],
    ['a newer version', '{"version":99,"value":{}}', 'newer-version'],
  ])('is not overwritten while it holds %s', async (_, content, kind) => {
    stubWebStorage({ [area]: { [key]: content } });
    const app = await loadStores();
    update(app);
    vi.runAllTimers();
    expect(globalThis[area].getItem(key)).toBe(content);
    expect(app.getEntryProblem(name)).toMatchObject({ kind, content });

    app.getEntryProblem(name).discard();
    expect(globalThis[area].getItem(key)).toMatch(/light|someone|New text|a\\tb/);
    expect((await loadStores()).getEntryProblem(name)).toBeUndefined();
  });
});

it('stops writing when another tab stores a newer version', async () => {
  const window = stubWebStorage(released);
  const app = await loadStores();
  const [key, content] = ['plainsay / preferences', '{"version":2,"value":{}}'];
  localStorage.setItem(key, content);
  window.dispatchEvent(Object.assign(new Event('storage'), { key }));
  app.setLevel('light');
  expect(localStorage.getItem(key)).toBe(content);
});

describe('a session entry', () => {
  async function storeText() {
    const window = stubWebStorage();
    (await loadStores()).useSession.setState({ text: 'My letter.' });
    vi.runAllTimers();
    localStorage.removeItem('plainsay / generation');
    return window;
  }

  it('is deleted if everything was cleared while its tab was closed', async () => {
    await storeText();
    expect((await loadStores()).useSession.getState().text).not.toBe('My letter.');
    expect(sessionStorage.length).toBe(0);
  });

  it('survives the eviction of localStorage while its tab is open', async () => {
    (await storeText()).dispatchEvent(new Event('pagehide'));
    expect((await loadStores()).useSession.getState().text).toBe('My letter.');
  });
});

it('clears only this deployment’s entries', async () => {
  const foreign = { 'plainsay /other/ studies': '{}', unrelated: '1' };
  stubWebStorage({ ...released, localStorage: { ...released.localStorage, ...foreign } });
  (await loadStores()).clearAllTabs();
  vi.runAllTimers();
  expect({ ...localStorage, ...sessionStorage }).toEqual(foreign);
});
