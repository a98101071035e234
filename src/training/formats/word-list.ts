import { SPECIAL_WORDS } from '../../models/tables.ts';

/** Assigns ids to words on first occurrence. All files of one model must be read into the same list. */
export class WordList {
  readonly words: string[];
  private readonly ids: Map<string, number>;

  constructor(words: readonly string[] = SPECIAL_WORDS) {
    this.words = [...words];
    this.ids = new Map(words.map((word, id) => [word, id]));
  }

  getId(word: string): number {
    let id = this.ids.get(word);
    if (id === undefined) this.ids.set(word, (id = this.words.push(word) - 1));
    return id;
  }
}
