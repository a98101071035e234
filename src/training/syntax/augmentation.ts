import { capitalise, tokenize, type Token } from '../../text/tokens.ts';
import { getAncestors, type Tree } from './treebank.ts';

/*
 * Data augmentation. Web text has many fragments such as "Sent from my phone" and few sentences such as "Built in
 * 1790, the mill is now a museum", so a parser trained on it labels that participle as the main verb. Formal prose
 * has the opposite distribution. Inserting the treebank's own participle phrases into some of its sentences
 * compensates.
 */
const AUGMENTATION_INTERVAL = 5;
const PHRASE_LENGTH = { min: 3, max: 14 };
const [COMMA] = tokenize(',');

/** A token with a reference to its head, so that tokens can move without reindexing. */
interface Node {
  token: Token;
  tag: string;
  relation: string;
  head?: Node;
}

function toNodes({ tokens, tags, heads, relations }: Tree): Node[] {
  const nodes: Node[] = tokens.map((token, index) => ({
    token,
    tag: tags[index],
    relation: relations[index],
  }));
  nodes.forEach((node, index) => (node.head = nodes[heads[index]]));
  return nodes;
}

const toTree = (nodes: Node[]): Tree => ({
  tokens: nodes.map(({ token }) => token),
  tags: nodes.map(({ tag }) => tag),
  heads: nodes.map(({ head }) => (head ? nodes.indexOf(head) : -1)),
  relations: nodes.map(({ relation }) => relation),
});

const getSubtreeIndices = ({ heads }: Tree, head: number) =>
  [...heads.keys()].filter((index) => index === head || getAncestors(heads, index).includes(head));
const isContiguous = (phrase: number[]) => phrase[phrase.length - 1] - phrase[0] === phrase.length - 1;

/** Returns the phrases that start with their participle, such as "built in 1790". */
function findParticiplePhrases(tree: Tree): Node[][] {
  return tree.tags.flatMap((tag, head) => {
    const relation = tree.relations[head];
    if (!(relation === 'advcl' && /^VB[GN]$/.test(tag)) && !(relation === 'acl' && tag === 'VBN')) return [];
    const phrase = getSubtreeIndices(tree, head).filter((index) => index >= head || tree.tags[index] !== ',');
    const hasValidLength = phrase.length >= PHRASE_LENGTH.min && phrase.length <= PHRASE_LENGTH.max;
    const isPlain =
      phrase[0] === head && isContiguous(phrase) && phrase.every((index) => tree.tags[index] !== ',');
    if (!hasValidLength || !isPlain) return [];
    return [toNodes(tree).slice(head, head + phrase.length)];
  });
}

/** Returns the sentence-initial subject of a statement, and the end index of its phrase. */
function findInitialSubject(tree: Tree): { subject: number; end: number } | undefined {
  const root = tree.heads.indexOf(-1);
  const subject = tree.heads.findIndex(
    (head, index) => head === root && tree.relations[index].startsWith('nsubj'),
  );
  if (subject < 0 || tree.tokens[tree.tokens.length - 1].text !== '.') return undefined;
  const phrase = getSubtreeIndices(tree, subject);
  const isPlain =
    phrase[0] === 0 && isContiguous(phrase) && phrase.every((index) => tree.tags[index] !== ',');
  return isPlain ? { subject, end: phrase.length } : undefined;
}

const setTokenText = (node: Node, text: string) => (node.token = { ...node.token, text });
const createComma = (head: Node): Node => ({ token: COMMA, tag: ',', relation: 'punct', head });

/**
 * Returns `trees`, some with a participle phrase inserted between commas after a noun subject, or before a subject.
 */
export function insertParticiplePhrases(trees: readonly Tree[]): Tree[] {
  const phrases = trees.flatMap(findParticiplePhrases);
  let eligibleCount = 0;
  return trees.map((tree) => {
    const initialSubject = findInitialSubject(tree);
    const phrase = initialSubject && ++eligibleCount % AUGMENTATION_INTERVAL === 0 && phrases.pop();
    if (!phrase) return tree;
    const nodes = toNodes(tree);
    const [participle, subject, first] = [phrase[0], nodes[initialSubject.subject], nodes[0]];
    if (subject.tag.startsWith('NN') && eligibleCount % 2 === 0) {
      Object.assign(participle, { head: subject, relation: 'acl' });
      setTokenText(participle, participle.token.key);
      nodes.splice(initialSubject.end, 0, createComma(participle), ...phrase, createComma(subject));
    } else {
      Object.assign(participle, { head: subject.head, relation: 'advcl' });
      setTokenText(participle, capitalise(participle.token.key));
      if (!first.tag.startsWith('NNP') && first.token.key !== 'i')
        setTokenText(first, first.token.text.toLowerCase());
      nodes.unshift(...phrase, createComma(participle));
    }
    return toTree(nodes);
  });
}
