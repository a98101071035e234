import { DEFAULT_SCENARIO, type Scenario } from './scenario.ts';

/** Two scenarios that differ in one variable. lessons.test.ts checks each claim against the shipped model. */
export interface Lesson {
  title: string;
  scenarios: [LessonScenario, LessonScenario];
  /** The initially selected stack, for a lesson on the search step. */
  stack?: number;
}

export interface LessonScenario {
  scenario: Scenario;
  text: string;
  /** The label of the button that switches to the other scenario. */
  toggleLabel: string;
}

type LessonScenarioSpec = Omit<LessonScenario, 'scenario'> & Partial<Scenario>;

function createLesson(
  title: string,
  { stack, ...shared }: Partial<Scenario> & Pick<Lesson, 'stack'>,
  first: LessonScenarioSpec,
  second: LessonScenarioSpec,
): Lesson {
  const resolveSpec = ({ text, toggleLabel, ...overrides }: LessonScenarioSpec) => ({
    text,
    toggleLabel: toggleLabel,
    scenario: { ...DEFAULT_SCENARIO, ...shared, ...overrides },
  });
  return { title, stack, scenarios: [resolveSpec(first), resolveSpec(second)] };
}

export const LESSONS = {
  greedy: createLesson(
    'Greedy search loses',
    { sentence: 'The building was demolished following a fire.', step: 3, stack: 6 },
    {
      beam: 1,
      text: 'With a beam of 1, each stack keeps only its leader. In stack 6 “after a” is a little behind, so it is pruned for good. Note the final score.',
      toggleLabel: 'Widen the beam',
    },
    {
      text: 'A wider beam keeps “after a” in second place, and the last words put it ahead. The model is the same, but the final score is better.',
      toggleLabel: 'Be greedy again',
    },
  ),
  languageModel: createLesson(
    'The language model decides',
    { sentence: 'Students must purchase their own books.', step: 4 },
    {
      weights: { languageModel: 0 },
      text: 'With the language model’s weight at 0, the phrase table has its way. It most often saw words left alone, so “purchase” comes first.',
      toggleLabel: 'Turn it on',
    },
    {
      text: 'The language model learned from simple English, where “buy” is likelier. That is enough to put it first.',
      toggleLabel: 'Turn it off',
    },
  ),
  rescue: createLesson(
    'The reranker rescues a copy',
    { sentence: 'The team was defeated in the final.', step: 5 },
    {
      n: 1,
      text: 'Most words stay as they are in the training pairs, so the best score goes to a mere copy.',
      toggleLabel: 'Rerank ten',
    },
    {
      text: 'Among ten candidates the reranker finds a real simplification, with “lost”.',
      toggleLabel: 'Take only the best',
    },
  ),
  guards: createLesson(
    'The guards stop a harmful edit',
    { sentence: 'She works for the Automobile Club.' },
    {
      step: 5,
      text: 'The best score keeps the name. But the reranker rewards any change, so its pick turns the club into a car.',
      toggleLabel: 'Use the guards',
    },
    {
      system: 'plain',
      step: 1,
      text: 'Plain knows the same swap. But a guard sees the name and removes the option before the search, so the reranker can never pick it.',
      toggleLabel: 'Drop the guards',
    },
  ),
  context: createLesson(
    'Neighbours are not enough',
    { system: 'plain', step: 2, view: 'swaps' },
    {
      sentence: 'Profits grew by 5% a year, but they have since declined.',
      text: 'The n-gram model sees only “they have since”, and its best fit means refusing. The context model also reads “profits”, and scores a word for going down highest.',
      toggleLabel: 'Change the start',
    },
    {
      sentence: 'We sent them an invitation, but they have since declined.',
      text: 'The neighbours are the same, so the n-gram fits have not moved. The context model reads “invitation”, and now prefers a word for saying no.',
      toggleLabel: 'Change it back',
    },
  ),
  grade: createLesson(
    'A lower grade hides a worse sentence',
    { sentence: 'The drug is not suitable for young children.', step: 5 },
    {
      n: 1,
      text: 'The best score keeps the warning. Note its reading grade, which counts only syllables and words.',
      toggleLabel: 'Rerank ten',
    },
    {
      text: 'The pick has a lower grade, so it looks easier. But it has lost “not”, and says the opposite.',
      toggleLabel: 'Take only the best',
    },
  ),
};
