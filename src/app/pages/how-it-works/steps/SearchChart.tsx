import type { TracedSearch } from '../../../../tracing/explanation.ts';
import { getSpanLength, getBestPath } from '../../../../tracing/paths.ts';
import { ScrollRegion } from '../../../components/shell/ScrollRegion.tsx';

interface Props {
  search: TracedSearch;
  selected: number;
  /** The number of stacks to draw. The best path is drawn only when this equals the stack count. */
  filledCount: number;
  onSelect(stack: number): void;
}

/* Heights are in percent. */
const KEPT = { top: 19, height: 49 };
const ROWS = { stack: 11, recombined: 83, pruned: 97 };

/** Plots each kept hypothesis by stack (x) and rank (y), with an edge to its parent. */
export function SearchChart({ search, selected, filledCount, onSelect }: Props) {
  const { stacks, options } = search;
  const maxKeptCount = Math.max(4, ...stacks.map(({ kept }) => kept.count));
  const columnWidth = 100 / (stacks.length + 0.5);
  const getX = (stack: number) => `${stack * columnWidth}%`;
  const getY = (rank: number) => `${KEPT.top + (KEPT.height * rank) / (maxKeptCount - 1)}%`;
  const getEdge = (stack: number, rank: number) => {
    const { parent, option } = stacks[stack - 1].kept.best[rank];
    return {
      x1: getX(stack - getSpanLength(options[option])),
      y1: getY(parent),
      x2: getX(stack),
      y2: getY(rank),
    };
  };
  const bestPath = filledCount === stacks.length ? getBestPath(search) : [];

  return (
    <ScrollRegion label="Search graph">
      <div className="search-chart" style={{ '--stacks': stacks.length }}>
        <svg className="row-names" aria-hidden>
          <text y={`${ROWS.stack}%`}>Stack</text>
          <text y={`${KEPT.top + KEPT.height / 2}%`}>Kept</text>
          <text y={`${ROWS.recombined}%`}>Recombined</text>
          <text y={`${ROWS.pruned}%`}>Pruned</text>
        </svg>
        <svg
          role="img"
          aria-label={`${filledCount} of ${stacks.length} stacks filled. The table below lists stack ${selected}.`}
        >
          {stacks.map((stack, index) => (
            <g
              key={index}
              className={index + 1 === selected ? 'column selected' : 'column'}
              onClick={() => onSelect(index + 1)}
            >
              <rect x={getX(index + 0.5)} width={getX(1)} height="100%" rx="6" />
              <text x={getX(index + 1)} y={`${ROWS.stack}%`}>
                {index + 1}
              </text>
              {index < filledCount &&
                (['recombined', 'pruned'] as const).map((status) => (
                  <text key={status} x={getX(index + 1)} y={`${ROWS[status]}%`}>
                    {stack[status].count}
                  </text>
                ))}
            </g>
          ))}
          {stacks.slice(0, filledCount).map(({ kept }, index) => (
            <g key={index} className={index + 1 === selected ? 'kept selected' : 'kept'}>
              {kept.best.map((_, rank) => (
                <g key={rank}>
                  <line {...getEdge(index + 1, rank)} />
                  <circle cx={getX(index + 1)} cy={getY(rank)} r={`${Math.min(0.2, 2.2 / maxKeptCount)}em`} />
                </g>
              ))}
            </g>
          ))}
          <g className="winner">
            <circle cx={getX(0)} cy={getY(0)} r="0.3em" />
            {bestPath.map(({ stack, rank = 0 }) => (
              <g key={stack}>
                <line {...getEdge(stack, rank)} />
                <circle cx={getX(stack)} cy={getY(rank)} r="0.3em" />
              </g>
            ))}
          </g>
        </svg>
      </div>
    </ScrollRegion>
  );
}
