import type { Structure } from '../../syntax/parse.ts';
import type { Span } from '../../text/span.ts';
import { tokenize, type Token } from '../../text/tokens.ts';

export interface Tree extends Structure {
  tokens: Token[];
}

interface Word extends Span {
  tag: string;
  head: number;
  relation: string;
}

const COLUMNS = 10;

function readSentence(block: string): { text: string; words: Word[] } {
  const words: Word[] = [];
  let text = '';
  let contraction = { last: 0, misc: '' };
  for (const line of block.split(/\r?\n/)) {
    if (!/^\d+(-\d+)?\t/.test(line)) continue;
    const columns = line.split('\t');
    if (columns.length !== COLUMNS) throw new Error(`This line lacks CoNLL-U's ${COLUMNS} columns: ${line}`);
    const [id, form, , , tag, , head, relation, , misc] = columns;
    if (id.includes('-')) {
      contraction = { last: Number(id.split('-')[1]), misc };
      continue;
    }
    words.push({ start: text.length, end: text.length + form.length, tag, head: Number(head) - 1, relation });
    const spacing = words.length === contraction.last ? contraction.misc : misc;
    text += words.length < contraction.last || spacing.includes('SpaceAfter=No') ? form : `${form} `;
  }
  if (!words.every(({ head }) => Number.isInteger(head) && head >= -1 && head < words.length)) {
    throw new Error(`This sentence has a head that is none of its words: ${text}`);
  }
  return { text, words };
}

/** Returns the ancestors of `token`, from its head up to the root. */
export function getAncestors(heads: readonly number[], token: number): number[] {
  const line: number[] = [];
  for (let index = heads[token]; index >= 0; index = heads[index]) {
    if (line.push(index) > heads.length)
      throw new Error('The treebank has a sentence whose heads form a loop.');
  }
  return line;
}

/**
 * Maps a tree onto the output of `tokenize`. A token that covers several words, such as "well-known", inherits the
 * arc of the highest. If a word is split into several tokens, the first inherits its arc and the rest attach to the
 * first.
 */
function retokenise(text: string, words: Word[]): Tree {
  const tokens = tokenize(text);
  const overlap = (first: Span, second: Span) => first.start < second.end && second.start < first.end;
  const tokenIndices = words.map((word) => tokens.findIndex((token) => overlap(token, word)));
  const wordHeads = words.map(({ head }) => head);
  const ancestorPaths = words.map((_, index) => getAncestors(wordHeads, index));
  const tree: Tree = { tokens, tags: [], heads: [], relations: [] };
  const add = (tag: string, head: number, relation: string) => {
    const root = tree.heads.indexOf(-1);
    tree.tags.push(tag);
    tree.heads.push(head < 0 ? root : head);
    tree.relations.push(head >= 0 ? relation : root < 0 ? 'root' : 'dep');
  };
  tokens.forEach((token, index) => {
    const wordIndices = [...words.keys()].filter((word) => tokenIndices[word] === index);
    if (wordIndices.length === 0) {
      const whole = words.findIndex((word) => overlap(token, word));
      if (token.kind !== 'symbol') return add(words[whole].tag, tokenIndices[whole], 'flat');
      return add(token.text === '.' || words[whole].tag === '.' ? '.' : 'SYM', tokenIndices[whole], 'punct');
    }
    const top = wordIndices.reduce((best, word) =>
      ancestorPaths[word].length < ancestorPaths[best].length ? word : best,
    );
    const head =
      ancestorPaths[top]
        .map((word) => tokenIndices[word])
        .find((tokenIndex) => tokenIndex >= 0 && tokenIndex !== index) ?? -1;
    const { tag, relation } = words[top];
    add(wordIndices.length > 1 && relation === 'amod' ? 'JJ' : tag, head, relation);
  });
  return tree;
}

/** Parses the trees of a CoNLL-U file, retokenised with `tokenize`. */
export const readTreebank = (conllu: string): Tree[] =>
  conllu
    .split(/\r?\n\r?\n/)
    .map(readSentence)
    .map(({ text, words }) => retokenise(text, words))
    .filter(({ tokens }) => tokens.length > 0);

/** Lifts crossing arcs to higher heads until none is left, since the parser cannot build them. */
export function projectivizeHeads(original: readonly number[]): number[] {
  const heads = [...original];
  const crosses = (head: number, child: number) => {
    for (let index = Math.min(head, child) + 1; head >= 0 && index < Math.max(head, child); index++) {
      if (!getAncestors(heads, index).includes(head)) return true;
    }
    return false;
  };
  for (let child; (child = heads.findIndex(crosses)) >= 0;) heads[child] = heads[heads[child]];
  return heads;
}
