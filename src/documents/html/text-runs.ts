import { decodeHTML } from 'entities/decode';
import type { RunContent } from '../builder.ts';
import type { TextNode } from './dom.ts';

export type RunAttributes = Omit<RunContent, 'text' | 'source'>;

/** White space, a character reference, a tag that the parser ignored, or literal words. */
const TOKEN =
  /[ \t\n\f\r]+|&(?:#x[\da-f]+|#\d+|[a-z][a-z\d]*);?|<[/!a-z][^<>]*>|[^ \t\n\f\r&<]+(?: [^ \t\n\f\r&<]+){0,200}|[&<]/gi;

const collapseWhiteSpace = (text: string) => text.replace(/[ \t\n\f\r]+/g, ' ');

/**
 * Splits `node` into runs with collapsed white space. Each prose run either matches its source range in length, or is
 * one character that stands for the whole range.
 */
export function readTextNode(node: TextNode, html: string, attributes: RunAttributes): RunContent[] {
  const { startOffset = 0, endOffset = 0 } = node.sourceCodeLocation ?? {};
  const lockedRun: RunContent = { ...attributes, role: 'locked', text: collapseWhiteSpace(node.value) };
  if (attributes.role === 'locked') return [lockedRun];
  const runs = [...html.slice(startOffset, endOffset).matchAll(TOKEN)]
    .filter(([token]) => !/^<./s.test(token))
    .map(({ 0: token, index }): RunContent => {
      const text = collapseWhiteSpace(token.startsWith('&') ? decodeHTML(token) : token);
      const role = text.length === token.length || text.length === 1 ? 'prose' : 'locked';
      const start = startOffset + index;
      return { ...attributes, role, text, source: { start, end: start + token.length } };
    });
  // Error recovery can join text from distant parts of the source into one node.
  return collapseWhiteSpace(runs.map(({ text }) => text).join('')) === lockedRun.text ? runs : [lockedRun];
}
