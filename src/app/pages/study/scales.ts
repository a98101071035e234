/** The three questions of Wubben et al. (2012). */
export const SCALES = {
  fluency: {
    question: 'Is the new version proper, grammatical English?',
    ends: ['Not at all', 'Perfect'],
  },
  adequacy: {
    question: 'Does it have the same meaning as the original?',
    ends: ['Not at all', 'Just the same'],
  },
  simplicity: {
    question: 'Is it easier to understand than the original?',
    ends: ['Much harder', 'Much easier'],
  },
};

export type Scale = keyof typeof SCALES;
export const SCALE_NAMES = Object.keys(SCALES) as Scale[];

export const POINTS = [1, 2, 3, 4, 5];

/** `overall` is the mean of the three scales. */
export type Score = Scale | 'overall';
export const SCORE_NAMES: Score[] = [...SCALE_NAMES, 'overall'];
