/** Model-written. Each word is `form/tag/head/relation`, and heads count from 1. */
const SENTENCES = [
  'The/DT/2/det clerk/NN/3/nsubj signed/VBD/0/root the/DT/5/det form/NN/3/obj ././3/punct',
  'The/DT/2/det form/NN/4/nsubj:pass was/VBD/4/aux:pass signed/VBN/0/root by/IN/7/case a/DT/7/det nurse/NN/4/obl:agent ././4/punct',
  'A/DT/2/det nurse/NN/3/nsubj checked/VBD/0/root the/DT/6/det new/JJ/6/amod dose/NN/3/obj ././3/punct',
  'The/DT/2/det dose/NN/4/nsubj:pass was/VBD/4/aux:pass checked/VBN/0/root ././4/punct',
  'We/PRP/2/nsubj paid/VBD/0/root the/DT/4/det fee/NN/2/obj and/CC/6/cc left/VBD/2/conj ././2/punct',
  'They/PRP/2/nsubj checked/VBD/0/root the/DT/4/det form/NN/2/obj and/CC/7/cc the/DT/7/det fee/NN/4/conj ././2/punct',
  'The/DT/2/det fee/NN/4/nsubj is/VBZ/4/cop low/JJ/0/root ././4/punct',
  'A/DT/3/det new/JJ/3/amod clerk/NN/4/nsubj paid/VBD/0/root the/DT/6/det nurse/NN/4/obj ././4/punct',
  'The/DT/2/det fee/NN/4/nsubj:pass was/VBD/4/aux:pass paid/VBN/0/root by/IN/7/case the/DT/7/det clerk/NN/4/obl:agent ././4/punct',
  'They/PRP/2/nsubj signed/VBD/0/root a/DT/4/det form/NN/2/obj and/CC/6/cc paid/VBD/2/conj ././2/punct',
];

/** One sentence in that notation as a block of CoNLL-U. */
export const toConllu = (sentence: string): string =>
  sentence
    .split(' ')
    .map((word, index) => {
      const [form, tag, head, relation] = word.split('/');
      return [index + 1, form, '_', '_', tag, '_', head, relation, '_', '_'].join('\t');
    })
    .join('\n');

export const TINY_TREEBANK = SENTENCES.map(toConllu).join('\n\n');
export const TINY_TEXT = SENTENCES.map((sentence) => sentence.replace(/\/\S+/g, ''));
