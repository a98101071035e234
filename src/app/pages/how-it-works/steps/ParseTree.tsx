import { NONE } from '../../../../syntax/tree.ts';
import { ScrollRegion } from '../../../components/shell/ScrollRegion.tsx';
import { getRelationName } from './grammar-names.ts';
import type { ViewProps } from './view-props.ts';

/* Lengths are in ems. */
const CHARACTER_WIDTH = { word: 0.56, relation: 0.42 };
const GAP = 0.6;
const MIN_ADVANCE = 1.1;
const LEVEL_HEIGHT = 3.3;

const formatEm = (length: number) => `${length}em`;

/** Positions `words` in order. Nodes at different depths may overlap horizontally, to reduce the width. */
function computeLayout(words: readonly string[], relations: readonly string[], heads: readonly number[]) {
  const getDepth = (index: number): number => (heads[index] === NONE ? 0 : getDepth(heads[index]) + 1);
  const rightEdges: number[] = [];
  let x = 0;
  const nodes = words.map((word, index) => {
    const depth = getDepth(index);
    const halfWidth =
      (Math.max(word.length * CHARACTER_WIDTH.word, relations[index].length * CHARACTER_WIDTH.relation) +
        GAP) /
      2;
    x = Math.max(x + MIN_ADVANCE, (rightEdges[depth] ?? 0) + halfWidth);
    rightEdges[depth] = x + halfWidth;
    return { x, y: depth * LEVEL_HEIGHT };
  });
  return { nodes, width: Math.max(...rightEdges), height: rightEdges.length * LEVEL_HEIGHT - 1 };
}

/** A narrower tree is scaled horizontally towards this width, by a factor of at most 2. */
const TARGET_WIDTH = 36;

export function ParseTree({ explanation: { tokens, syntax } }: ViewProps) {
  if (!syntax) return null;
  const { parse } = syntax;
  // Punctuation without dependents is omitted, since it adds width and no information.
  const visibleIndices = tokens
    .map((_, index) => index)
    .filter((index) => parse.relations[index] !== 'punct' || parse.heads.includes(index));
  const heads = visibleIndices.map((index) => visibleIndices.indexOf(parse.heads[index]));
  const words = visibleIndices.map((index) => tokens[index].text);
  const relations = visibleIndices.map((index) => getRelationName(parse.relations[index]));
  const { nodes, width, height } = computeLayout(words, relations, heads);
  const xScale = Math.min(2, Math.max(1, TARGET_WIDTH / width));
  const descriptions = words.map(
    (word, index) =>
      `${word}: ${relations[index]}${heads[index] === NONE ? '' : ` of ${words[heads[index]]}`}`,
  );
  return (
    <ScrollRegion label="Parse">
      <svg
        className="parse"
        role="img"
        style={{ '--width': width * xScale }}
        aria-label={descriptions.join('; ')}
        width={formatEm(width * xScale)}
        height={formatEm(height)}
      >
        {nodes.map(({ x, y }, index) => {
          const head = nodes[heads[index]];
          return (
            <g key={index}>
              {head && (
                <line
                  x1={formatEm(head.x * xScale)}
                  y1={formatEm(head.y + 2.15)}
                  x2={formatEm(x * xScale)}
                  y2={formatEm(y)}
                />
              )}
              <svg x={formatEm(x * xScale)} y={formatEm(y)}>
                <text className="words" y="0.95em">
                  {words[index]}
                </text>
                <text className="relation" y="2.3em">
                  {relations[index]}
                </text>
              </svg>
            </g>
          );
        })}
      </svg>
    </ScrollRegion>
  );
}
