import type { Token } from '../../../text/tokens.ts';
import { createWordSet } from '../../../text/word-set.ts';

const ENGLISH_WORDS =
  createWordSet(`the of and to is are was were be that it for with this by at from or not you we they he
  she has have had will would which who its their your our if must can may`);
const FOREIGN_WORDS =
  createWordSet(`le la les des du une un est et à au aux sur dans pour avec pas que qui ce cette sont il
  elle nous vous der die das und ist nicht ein eine zu mit von für auf aber keine wir sie den dem im el los las y
  es una por para con del en se su lo di che per non è sono della gli het een van niet zijn voor os um uma não com
  em de och att är og ikke jest się nie na sunt cum sed`);
const CODE =
  /=>|[=!]==|\);\s*$|[{};]\s*$(?<=[=(){}].*)|^\s*(?:const|let|var|def|import|function|return)\b.*[=(:;]/;

/** Whether a sentence is English prose, rather than another language that shares some words, or code. */
export function isEnglishProse(sentence: string, tokens: readonly Token[]): boolean {
  const countWords = (words: ReadonlySet<string>) =>
    tokens.filter(({ key }, index) => words.has(key) && (index === 0 || tokens[index].text === key)).length;
  const isCode = /[=(){}]/.test(sentence) && countWords(ENGLISH_WORDS) < 2 && CODE.test(sentence);
  const foreignCount = countWords(FOREIGN_WORDS);
  return (foreignCount === 0 || foreignCount <= countWords(ENGLISH_WORDS)) && !isCode;
}
