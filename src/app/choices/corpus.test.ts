import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { createFileModelSource } from '../../node/model-files.ts';
import { SYSTEMS } from '../../systems/registry.ts';
import { DEFAULT_SETTINGS } from '../../systems/simplifier.ts';
import { createCandidate } from '../../testing/candidates.ts';
import { findSentences } from '../../text/sentences.ts';
import { buildSegments } from './segments.ts';
import { applyChoices } from './apply.ts';
import { selectCandidate } from './derive.ts';

const directory = new URL('../../testing/fixtures/texts/', import.meta.url);
const sentences = readdirSync(directory).flatMap((file) => {
  const text = readFileSync(new URL(file, directory), 'utf8');
  return findSentences(text).map(({ start, end }) => text.slice(start, end));
});

describe.each(['plain', 'pbmt-r'])('the results of %s', (name) => {
  const results = new Map();
  beforeAll(async () => {
    const system = await SYSTEMS[name].load(createFileModelSource());
    for (const source of sentences)
      results.set(source, await system.simplify(source, { ...DEFAULT_SETTINGS, level: 'strong' }));
  });

  it('have one mark per change, and undoing every change gives the source', () => {
    for (const [source, result] of results) {
      const wording = applyChoices(source, result);
      const marks = buildSegments(source, wording).filter((segment) => segment.isAnchor);
      expect.soft(marks.length, `${source} → ${wording.text}`).toBe(wording.changes.length);
      const listUndos = ({ changes }) =>
        changes.map(({ anchor }) => ({ ...anchor, pieces: [], origin: 'user' }));
      // Text that is put back gets its own substitutions, which take a second round.
      const undos = listUndos(wording);
      undos.push(...listUndos(applyChoices(source, result, undos)));
      expect.soft(applyChoices(source, result, undos).text).toBe(source);
    }
  });

  it('reproduce each selected candidate, also after the list is replaced', () => {
    for (const [source, result] of results) {
      const replaced = { candidates: [createCandidate(source)], chosen: 0 };
      result.candidates.forEach(({ text }, rank) => {
        if (rank === result.chosen) return;
        const choices = selectCandidate(source, result, rank);
        expect.soft(applyChoices(source, result, choices).text).toBe(text);
        expect.soft(applyChoices(source, replaced, choices).text).toBe(text);
      });
    }
  });
});
