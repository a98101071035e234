import { describe, expect, it } from 'vitest';
import { selectArticle } from './article.ts';
import { getBaseForms, hasInflectedComparative, inflect } from './inflect.ts';

const VERB_TAGS = ['VBZ', 'VBD', 'VBN', 'VBG'];
const VERBS = {
  use: 'uses used used using',
  stop: 'stops stopped stopped stopping',
  try: 'tries tried tried trying',
  stay: 'stays stayed stayed staying',
  fix: 'fixes fixed fixed fixing',
  agree: 'agrees agreed agreed agreeing',
  tie: 'ties tied tied tying',
  admit: 'admits admitted admitted admitting',
  limit: 'limits limited limited limiting',
  panic: 'panics panicked panicked panicking',
  go: 'goes went gone going',
  choose: 'chooses chose chosen choosing',
  begin: 'begins began begun beginning',
  have: 'has had had having',
  quit: 'quits quit quit quitting',
};

describe('inflect', () => {
  it.each(Object.entries(VERBS))('conjugates "%s", and lemmatises each form', (base, forms) => {
    expect(VERB_TAGS.map((tag) => inflect(base, tag)).join(' ')).toBe(forms);
    for (const tag of VERB_TAGS) expect(getBaseForms(inflect(base, tag), tag)).toContain(base);
  });

  it.each(
    'box:boxes city:cities day:days child:children person:people chairman:chairmen human:humans basis:bases life:lives'.split(
      ' ',
    ),
  )('pluralises %s', (pair) => {
    const [singular, plural] = pair.split(':');
    expect(inflect(singular, 'NNS')).toBe(plural);
    expect(getBaseForms(plural, 'NNS')).toContain(singular);
  });

  it('does not lemmatise a form to an unrelated word', () => {
    expect(getBaseForms('rated', 'VBD')).not.toContain('rat');
    expect(getBaseForms('hopped', 'VBD')).not.toContain('hope');
    expect(getBaseForms('left', 'JJ')).toEqual(['left']);
  });

  it('lemmatises both spellings of a doubled l', () => {
    expect(getBaseForms('cancelled', 'VBD')).toContain('cancel');
    expect(getBaseForms('canceled', 'VBD')).toContain('cancel');
  });

  it('inflects the comparative of short adjectives, and uses "more" for others', () => {
    const words = 'hard big large easy bad simple common useful tired real'.split(' ');
    expect(
      words.map((word) => (hasInflectedComparative(word) ? inflect(word, 'JJR') : `more ${word}`)).join(', '),
    ).toBe('harder, bigger, larger, easier, worse, simpler, more common, more useful, more tired, more real');
  });
});

describe('selectArticle', () => {
  it.each('extra hour honest unusual uninformed urgent MRI 8-week 18-month x-ray onerous'.split(' '))(
    'gives "an %s"',
    (word) => {
      expect(selectArticle(word)).toBe('an');
    },
  );

  it.each('hard useful usual union European one-off UK 180-day year'.split(' '))('gives "a %s"', (word) => {
    expect(selectArticle(word)).toBe('a');
  });
});
