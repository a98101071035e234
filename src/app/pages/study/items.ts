import { hashText } from '../../../syntax/hashing.ts';
import { createSeededRandom, shuffleItems } from '../../../training/syntax/random.ts';
import type { Rating, Ratings, Study } from './formats.ts';
import { SCALE_NAMES, type Scale } from './scales.ts';

/** One version of one sentence to rate. The reference has `system` index `study.systems.length`. */
export interface Item {
  sentence: number;
  system: number;
  source: string;
  text: string;
}

export const getVersionLabels = ({ systems, referenceLabel }: Study): string[] => [
  ...systems,
  referenceLabel,
];

export const listItems = ({ sentences }: Study): Item[] =>
  sentences.flatMap(({ source, outputs, references }, sentence) =>
    [...outputs, references[0]].map((text, system) => ({ sentence, system, source, text })),
  );

/** Shuffles the items with a seed derived from `raterId`, so the order is the same on every device. */
export const shuffleItemsForRater = (study: Study, raterId: string): Item[] =>
  shuffleItems(listItems(study), createSeededRandom(hashText(raterId)));

type ItemId = Pick<Item, 'sentence' | 'system'>;
export const getItemKey = ({ sentence, system }: ItemId): string => `${sentence} ${system}`;

export const indexRatingsByItem = ({ ratings }: Ratings): Map<string, Rating> =>
  new Map(ratings.map((rating) => [getItemKey(rating), rating]));

export const isAnswered = (rating: Rating | undefined): rating is Rating & Record<Scale, number> =>
  SCALE_NAMES.every((scale) => rating?.[scale] !== undefined);

export const countAnswered = ({ ratings }: Ratings): number => ratings.filter(isAnswered).length;

/** Whether each rating is of a different item of the study. */
export function matchesStudy({ ratings }: Ratings, study: Study): boolean {
  const unrated = new Set(listItems(study).map(getItemKey));
  return ratings.every((rating) => unrated.delete(getItemKey(rating)));
}
