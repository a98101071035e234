import { packContainer, type Bytes } from '../../../models/container.ts';
import { SYNONYMS_KIND, type SynonymArrays } from '../../../systems/baselines/word-substitution/thesaurus.ts';
import { readLicence, readSynsets } from './wordnet.ts';

/** Excludes synset members with an upper-case letter (names and symbols), a digit or a period. */
const PLAIN_MEMBER = /^[a-z][a-z_-]+$/;

function packPart(data: string): Uint8Array {
  const lines = readSynsets(data)
    .map((words) => words.filter((member) => PLAIN_MEMBER.test(member)))
    .filter((members) => members.length > 1)
    .map((members) => members.join(' '));
  return new TextEncoder().encode([...new Set(lines)].sort().join('\n'));
}

/** Packs the synsets in the text of WordNet's data files. */
export const packSynonyms = ({ noun, verb, adjective }: Record<keyof SynonymArrays, string>): Bytes =>
  packContainer<SynonymArrays>({
    kind: SYNONYMS_KIND,
    facts: { licence: readLicence(noun) },
    arrays: { noun: packPart(noun), verb: packPart(verb), adjective: packPart(adjective) },
  });
