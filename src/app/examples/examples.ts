interface Example {
  title: string;
  text: string;
}

const example = (title: string, ...paragraphs: string[]): Example => ({
  title,
  text: paragraphs.join('\n\n'),
});

/** The people, places and figures in these are made up. */
export const EXAMPLES: readonly Example[] = [
  example(
    'A letter about repairs',
    'We will commence the work in approximately two weeks, and we will endeavour to minimise any additional noise.',
    'Residents are required to remove their vehicles prior to 8 am on 12 May. In the event that you need assistance, please speak to the site office. We regret that we cannot reimburse the cost of alternative parking.',
  ),
  example(
    'A medicine leaflet',
    'Take one 20 mg tablet daily, and do not exceed the stated dose. It is imperative that you complete the course, even if your symptoms subside.',
    'Some patients experience nausea or fatigue when they commence treatment; these effects usually diminish within a week. Discontinue use and consult your physician immediately if you develop a rash. Retain this leaflet, as you may require it subsequently.',
  ),
  example(
    'Terms of a gym',
    '4. Ending your membership',
    '4.1 You may terminate this agreement at any time, provided that you notify us in writing a minimum of 30 days prior to your next payment.',
    '4.2 In the event that you fail to comply with these terms, we may:\n(a) prohibit you from utilising the facilities; and\n(b) retain any fees that you have previously paid.',
  ),
  example(
    'A science article',
    'Peat bogs, which constitute approximately 3% of the land on Earth, retain a substantial quantity of carbon. Dead plants accumulate in the saturated ground, and they decompose gradually because there is insufficient oxygen.',
    'Numerous bogs were drained in order to facilitate farming; consequently, they now emit carbon. Researchers are attempting to ascertain how rapidly a damaged bog can recover.',
  ),
];

export const OPENING_EXAMPLE = EXAMPLES[0];

export const isExample = (text: string): boolean => EXAMPLES.some((example) => example.text === text);
