import { expect, it, vi } from 'vitest';
import { LESSONS } from './lessons.ts';
import { DEFAULT_SLIDERS, hasNonDefaultSliders, DEFAULT_SCENARIO } from './scenario.ts';

vi.stubGlobal('location', { hash: '' });
vi.stubGlobal('addEventListener', () => {});
const { changeScenario, changeInput, showLesson, useExplainerStore } = await import('./store.ts');

it.each(Object.values(LESSONS))('resets the sliders when lesson “$title” ends', (lesson) => {
  showLesson(lesson, 0);
  changeInput({ sentence: 'Another one.' });
  expect(useExplainerStore.getState().lesson).toBeUndefined();
  expect(useExplainerStore.getState().scenario).toEqual({
    ...lesson.scenarios[0].scenario,
    ...DEFAULT_SLIDERS,
    sentence: 'Another one.',
  });
});

it('keeps sliders set outside a lesson for the next sentence', () => {
  changeInput(DEFAULT_SCENARIO);
  changeScenario({ beam: 3 });
  changeInput({ sentence: 'Another one.' });
  expect(useExplainerStore.getState().scenario.beam).toBe(3);
});

it('detects any slider that differs from its default', () => {
  expect(hasNonDefaultSliders(DEFAULT_SCENARIO)).toBe(false);
  for (const change of [{ beam: 1 }, { n: 1 }, { distortionLimit: 1 }, { weights: { languageModel: 0 } }])
    expect(hasNonDefaultSliders({ ...DEFAULT_SCENARIO, ...change })).toBe(true);
  expect(hasNonDefaultSliders({ ...DEFAULT_SCENARIO, system: 'plain', distortionLimit: 1 })).toBe(false);
});
