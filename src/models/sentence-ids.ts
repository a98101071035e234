import { SPECIAL_WORDS } from './tables.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Word ids for one sentence. Each out-of-vocabulary word gets a stable id of at least `vocabulary.size`. */
export class SentenceIds {
  private readonly unknown = new Map<string, number>();

  constructor(private readonly vocabulary: Vocabulary) {}

  getId(key: string): number {
    const id = this.vocabulary.getId(key);
    return id < SPECIAL_WORDS.length ? this.getUnknownId(key) : id;
  }

  /** Returns an out-of-vocabulary id for `key`, even if the vocabulary contains it. */
  getUnknownId(key: string): number {
    const id = this.unknown.get(key) ?? this.vocabulary.size + this.unknown.size;
    this.unknown.set(key, id);
    return id;
  }
}
