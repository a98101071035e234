import { createElement } from './create-element.ts';
import type { Note } from './sentence-plan.ts';

const CHANGE_TITLES: Record<string, string | undefined> = { split: 'Sentence split', drop: 'Words left out' };

const createHint = (text: string) => createElement('p', { class: 'hint' }, text);

function renderSenses({ kind, original, senses }: Note): HTMLElement[] {
  if (senses.length === 0) return [];
  const subject = kind === 'term' ? 'It' : `“${original}”`;
  if (senses.length === 1)
    return [createElement('p', {}, kind === 'term' ? senses[0] : `${subject} means: ${senses[0]}`)];
  const items = senses.map((sense) => createElement('li', {}, sense));
  return [createHint(`${subject} means one of these:`), createElement('ol', {}, ...items)];
}

/** Returns the elements of the card of a mark: the original of a change, or the explanation of a term. */
export function renderCardContent(note: Note): HTMLElement[] {
  if (note.kind === 'term') {
    const suggestions =
      note.suggestions.length > 0
        ? [createHint(`Easier words that may fit: ${note.suggestions.join(', ')}`)]
        : [];
    return [createElement('h2', {}, note.original), ...renderSenses(note), ...suggestions];
  }
  const title =
    note.changeKind === 'word'
      ? `Was: ${note.original || '(nothing)'}`
      : (CHANGE_TITLES[note.changeKind] ?? 'Sentence reworded');
  return [
    createElement('h2', {}, title),
    ...(note.senses.length > 0 ? renderSenses(note) : [createElement('p', {}, note.reason)]),
    createHint('The original sentence'),
    createElement('blockquote', {}, note.sentence),
  ];
}
