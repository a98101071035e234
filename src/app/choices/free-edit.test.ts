import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdits, convertToEdits } from '../../documents/edits.ts';
import { createUneditedResult } from '../../systems/unedited.ts';
import { createCandidate, findSpan } from '../../testing/candidates.ts';
import { applyChoices } from './apply.ts';
import { addUserChoice, selectChoices, storeChoices } from './choice.ts';
import { deriveEditChoices, releaseSpan } from './free-edit.ts';
import { addGapEdits, editParts } from './output-text.ts';
import { buildSegments } from './segments.ts';

const SOURCE = 'Ask a GP prior to June, and we will purchase an additional bed.';
const createResult = (...changes) => ({ candidates: [createCandidate(SOURCE, ...changes)], chosen: 0 });
const RESULT = createResult(
  ['word', ['prior to', 'before']],
  ['split', [', and', '.'], ['we', 'We']],
  ['word', ['purchase', 'buy']],
);
const editTo = (text, choices) => deriveEditChoices(SOURCE, applyChoices(SOURCE, RESULT, choices), text);

const typedText = fc
  .array(fc.constantFrom('a', 'We', ' ', '. ', ',', '\n', '😀'), { maxLength: 3 })
  .map((parts) => parts.join(''));
const keystrokes = fc.array(fc.tuple(fc.nat(), fc.nat(12), typedText), { maxLength: 6 });
function toEdit(text, [position, length, inserted]) {
  const characters = [...text];
  const index = position % (characters.length + 1);
  const [start, end] = [index, index + length].map((count) => characters.slice(0, count).join('').length);
  return { start, end, text: inserted };
}

describe('a freely edited sentence', () => {
  it('reads exactly as typed, under any later result', () => {
    const property = fc.property(keystrokes, (steps) => {
      let [{ text }, choices] = [RESULT.candidates[0], undefined];
      for (const step of steps) {
        text = applyEdits(text, [toEdit(text, step)]);
        choices = editTo(text, choices);
        for (const result of [
          RESULT,
          createUneditedResult(SOURCE, []),
          createResult(['word', ['bed', 'cot']]),
        ]) {
          const { pieces } = applyChoices(SOURCE, result, choices);
          expect(applyEdits(SOURCE, convertToEdits(SOURCE, pieces, 0))).toBe(text);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('keeps the marks of untouched changes, and lets one typed change be undone', () => {
    const choices = editTo('Ask a GP before July. We will get an additional bed.');
    const { changes } = applyChoices(SOURCE, RESULT, choices);
    expect(changes.map(({ kind, status }) => `${kind} ${status}`)).toEqual([
      'word suggested',
      'word own',
      'split suggested',
      'word own',
    ]);
    const undone = addUserChoice(choices, findSpan(SOURCE, 'June'), []);
    expect(applyChoices(SOURCE, RESULT, undone).text).toBe(
      'Ask a GP before June. We will get an additional bed.',
    );
  });

  it('displays a typed paragraph break', () => {
    const text = 'Ask a GP before June.\n\nThen we will buy an additional bed.';
    const segments = buildSegments(SOURCE, applyChoices(SOURCE, RESULT, editTo(text)));
    expect(segments.map((segment) => segment.text).join('')).toBe(text);
  });

  it('belongs to one copy of the sentence', () => {
    const shared = addUserChoice([], findSpan(SOURCE, 'prior to'), []);
    const stored = storeChoices(shared, 1, editTo('Go.', shared));
    expect(selectChoices(stored, 0)).toEqual(shared);
    expect(applyChoices(SOURCE, RESULT, selectChoices(stored, 1)).text).toBe('Go.');
  });

  it('takes a later replacement on a released span, and no other new change', () => {
    const later = createResult(['word', ['GP', 'doctor']], ['word', ['bed', 'cot']]);
    const choices = releaseSpan(
      SOURCE,
      editTo('Ask a GP before July. We will buy an additional bed.'),
      findSpan(SOURCE, 'GP'),
    );
    expect(applyChoices(SOURCE, later, choices).text).toBe(
      'Ask a doctor before July. We will buy an additional bed.',
    );
  });
});

describe('an edit of the whole output', () => {
  const PARTS = ['- ', 'One is.', ' ', 'Two is.', '\n- ', 'Three.', '\n\n', 'Four.', '\n'];
  const TEXT = PARTS.join('');
  const offsets = PARTS.map((_, index) => PARTS.slice(0, index + 1).join('').length);
  const document = {
    text: TEXT,
    starts: offsets.filter((_, index) => index % 2 === 0).slice(0, -1),
    ends: offsets.filter((_, index) => index % 2 === 1),
  };
  function getExportEdits(parts) {
    const edits = document.starts.map((start, index) => ({
      start,
      end: document.ends[index],
      text: parts[2 * index + 1],
    }));
    return addGapEdits(
      document,
      parts.filter((_, index) => index % 2 === 0),
      edits.filter(({ start, end, text }) => TEXT.slice(start, end) !== text),
    );
  }

  it('gives an export that equals the editor’s text', () => {
    const property = fc.property(keystrokes, (steps) => {
      let [parts, text] = [PARTS, TEXT];
      for (const step of steps) {
        const edit = toEdit(text, step);
        [parts, text] = [editParts(parts, [edit]), applyEdits(text, [edit])];
        expect([parts.join(''), applyEdits(TEXT, getExportEdits(parts))]).toEqual([text, text]);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  it('measures joined sentences as one, but tracks only the join', () => {
    const parts = editParts(PARTS, [{ ...findSpan(TEXT, '. T'), text: ', t' }]);
    expect(parts.slice(1, 4)).toEqual(['One is, two is.', '', '']);
    expect(getExportEdits(parts).map(({ text }) => text)).toEqual([',', 'two']);
  });

  it('is refused inside code', () => {
    expect(
      editParts(['', 'Run it.', '\n\n```\nnpm test\n```', 'Done.', ''], [{ start: 16, end: 16, text: 'x' }]),
    ).toBeUndefined();
  });
});
