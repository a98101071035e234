import { describe, expect, it } from 'vitest';
import { getOutput, createPlainWithRules, shippedPlain } from '../../../testing/plain.ts';
import { DEFAULT_SETTINGS } from '../../simplifier.ts';

const plain = createPlainWithRules(`
  purchase/v = buy ; takes=object,passive prep=from
  select/v = choose ; takes=object,passive
  obtain/v = get ; takes=object,passive
  suffice/v = be enough ; takes=nothing
  extinguish/v = put _ out ; takes=object,passive
  exacerbate/v = make _ worse ; takes=object,passive
  provide/v = give ; takes=object prep=to
  permit/v = allow ; takes=object
  modify/v = change ; takes=object
  alter/v = change ; takes=object
  comply/v with = follow
  hypertension/n = high blood pressure
  physician/n = doctor
  assistance/n = help
  remuneration/n = pay
  deficiency/n = shortage
  additional/a = extra
  arduous/a = hard
  enormous/a = very big
  insufficient/a = not enough ; predicative
  vital/a = very important
  hereby/r = 0
  prior to = before
  with respect to = about
  not permitted = allowed
  at least = about
  term: vital sign
`);

const changes = (pairs) =>
  it.each(pairs)('%s', async (source, output) => expect(await getOutput(plain, source)).toBe(output));
const leaves = (sentences) =>
  it.each(sentences)('leaves alone: %s', async (source) =>
    expect(await getOutput(plain, source)).toBe(source),
  );

describe('a replacement takes the form that its place calls for', () => {
  changes([
    ['She purchases milk.', 'She buys milk.'],
    ['We selected a colour.', 'We chose a colour.'],
    ['The colours were selected last week.', 'The colours were chosen last week.'],
    ['Two pills sufficed.', 'Two pills were enough.'],
    ['Physicians need rest.', 'Doctors need rest.'],
    ['It was an arduous climb.', 'It was a hard climb.'],
    ['An arduous climb lay ahead.', 'A hard climb lay ahead.'],
    ['This route is more arduous than that one.', 'This route is harder than that one.'],
    ['Please extinguish it now.', 'Please put it out now.'],
    ['They extinguished the fire.', 'They put out the fire.'],
    ['Salt can exacerbate hypertension.', 'Salt can make high blood pressure worse.'],
    ['I hereby accept the offer.', 'I accept the offer.'],
    ['Ask for assistance prior\nto the day.', 'Ask for help before the day.'],
    ['Ask for assis-\ntance at the desk.', 'Ask for help at the desk.'],
  ]);
});

describe('a rule holds back where the grammar would not fit', () => {
  leaves([
    'They provide the schools with books.',
    'The rules permit you to leave early.',
    'One pill does not suffice.',
    'She has obtained a visa.',
    'He asked for a remuneration.',
    'It was a very enormous house.',
    'The money is not insufficient.',
    'He asked with respect to the rent and to the bills.',
    'He has a vitamin deficiency.',
    'We offer help and assistance.',
  ]);

  it('does not turn two words into the same one', async () => {
    expect(await getOutput(plain, 'You may modify or alter the plan.')).toBe(
      'You may change or alter the plan.',
    );
  });
});

describe('guards', () => {
  leaves([
    'Write to the Office for Residential Assistance today.',
    'She said, “We will purchase it.”',
    'She called it ‘an arduous job’ and left.',
    'Run `purchase --all` first.',
    'Check each vital sign.',
    'This is called hypertension.',
    'Hypertension means that the heart works too hard.',
    'He has a physician assistant (PA).',
    'Dogs are not permitted here.',
    'Bring at least two pens.',
    'We offer assistance/advice to all.',
    'Il a besoin de votre assistance pour le dossier.',
    'Assistance',
  ]);

  it('keeps the terms that the reader protects, in any case', async () => {
    const output = await getOutput(plain, 'Physicians purchase additional gloves.', {
      protectedTerms: ['ADDITIONAL gloves'],
    });
    expect(output).toBe('Doctors buy additional gloves.');
  });
});

describe('the reader’s own replacements', () => {
  const replacements = [{ from: 'physician', to: 'expert' }];

  it('win over the lexicon, with the right article', async () => {
    expect(await getOutput(plain, 'See a physician soon.', { replacements })).toBe('See an expert soon.');
  });

  it('leave quotations exact', async () => {
    expect(await getOutput(plain, 'He said "see a physician" twice.', { replacements })).toBe(
      'He said "see a physician" twice.',
    );
  });
});

describe('the list', async () => {
  const sentence = 'Physicians purchase an additional pair prior to an arduous shift.';
  const { candidates, chosen } = await plain.simplify(sentence, DEFAULT_SETTINGS);

  it('holds distinct texts in order of score, and the farthest is picked', () => {
    expect(new Set(candidates.map(({ text }) => text)).size).toBe(candidates.length);
    expect(candidates.map(({ score }) => score)).toEqual(
      candidates.map(({ score }) => score).sort((a, b) => b - a),
    );
    expect(candidates[chosen].text).toBe('Doctors buy an extra pair before a hard shift.');
  });

  it('ties an article to its word, and gives each change a reason', () => {
    const { pieces, changes } = candidates[chosen];
    const [article, word] = pieces.filter(({ text }) => text === 'a' || text === 'hard');
    expect(article.change).toBe(word.change);
    expect(changes[word.change].reason).toContain('“arduous”');
  });

  it('handles a sentence of 2,000 words in parts', async () => {
    const long = Array(400).fill('we purchase milk and eggs').join(', ');
    expect(await getOutput(plain, long)).toBe(long.replaceAll('purchase', 'buy'));
  });
});

it('parts new words from the word that a contraction leaned on', async () => {
  const plain = createPlainWithRules('be/v required to = have to');
  expect(await getOutput(plain, 'You’re required to sign the form.')).toBe('You have to sign the form.');
});

it('neither inflects a modal nor takes away a helper that two verbs share', async () => {
  const plain = createPlainWithRules('have/v the ability to = can\nbe/v enrolled = take part');
  expect(await getOutput(plain, 'She has the ability to swim.')).toBe('She can swim.');
  const shared = 'The children were enrolled and divided into two groups.';
  expect(await getOutput(plain, shared)).toBe(shared);
});

it('protects every form of a protected word', async () => {
  const sentence = 'They purchased the house.';
  const plain = createPlainWithRules('purchase/v = buy ; takes=object');
  expect(await getOutput(plain, sentence, { protectedTerms: ['purchase'] })).toBe(sentence);
});

it('simplifies a sentence in capitals, but not a heading', async () => {
  const plain = createPlainWithRules('prior to = before');
  expect(await getOutput(plain, 'YOU MUST LEAVE THE FLAT PRIOR TO THE END OF JUNE.')).toBe(
    'YOU MUST LEAVE THE FLAT BEFORE THE END OF JUNE.',
  );
  expect(await getOutput(plain, 'CHECKS PRIOR TO DEPARTURE')).toBe('CHECKS PRIOR TO DEPARTURE');
});

it('never leaves a bare "be" after a subject', async () => {
  const plain = createPlainWithRules('exceed/v = be more than ; takes=object');
  expect(await getOutput(plain, 'We will act if the arrears exceed £500.')).not.toContain(' be ');
});

it('keeps a link word that a later "and" repeats', async () => {
  const sentence = 'The stockings are able to raise blood flow and to prevent swelling.';
  expect(await getOutput(createPlainWithRules('be/v able to = can'), sentence)).toBe(sentence);
});

it('offers a bold rule only at the strong level', async () => {
  const [plain, sentence] = [
    createPlainWithRules('prior to = before ; bold'),
    'They left prior to the storm.',
  ];
  expect(await getOutput(plain, sentence)).toBe(sentence);
  expect(await getOutput(plain, sentence, { level: 'strong' })).toBe('They left before the storm.');
});

it('takes an -ing word after a noun for a verb, not an adjective', async () => {
  const plain = createPlainWithRules('surrounding/a = nearby');
  const sentence = 'The area was a mixture of back to back housing surrounding courtyards.';
  expect(await getOutput(plain, sentence)).toBe(sentence);
  expect(await getOutput(plain, 'They came from surrounding villages.')).toBe(
    'They came from nearby villages.',
  );
});

it('does not take an operation that opens a sentence for a name', async () => {
  const plain = createPlainWithRules('thyroidectomy = thyroid removal');
  expect(await getOutput(plain, 'Thyroidectomy is an option when other treatments fail.')).toBe(
    'Thyroid removal is an option when other treatments fail.',
  );
});

it('says "increased" for "heightened" only of what comes in amounts', async () => {
  const shape = 'The group showed a heightened L-shaped curve.';
  expect(await getOutput(shippedPlain, shape)).toBe(shape);
  expect(await getOutput(shippedPlain, 'Smokers have a heightened risk of stroke.')).toBe(
    'Smokers have an increased risk of stroke.',
  );
});
