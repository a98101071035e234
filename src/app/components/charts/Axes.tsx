import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { getPaintProps } from './paint.ts';

type Scale = ScaleLinear<number, number>;

/** Margins around the plot area for tick labels and axis titles, in pixels. */
export const AXIS_MARGIN = { bottom: 42, top: 30, left: 30 };
const TICK_COUNT = 5;

/** Creates a linear scale onto `range` whose domain is the extent of `values`, extended to round numbers. */
export function createScale(values: readonly number[], range: [number, number]): Scale {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return scaleLinear([low, high > low ? high : low + 1], range).nice(TICK_COUNT);
}

interface Props {
  title: string;
  scale: Scale;
  /** The start and end coordinates of the grid lines, in pixels. */
  gridExtent: number[];
}

const computeTicks = (scale: Scale) => {
  const [start, end] = scale.range();
  const count = Math.abs(end - start) < 160 ? 3 : TICK_COUNT;
  return scale.ticks(count).map((tick) => ({ position: scale(tick), label: scale.tickFormat(count)(tick) }));
};

export function BottomAxis({ title, scale, gridExtent: [bottom, top] }: Props) {
  const [, right] = scale.range();
  return (
    <g textAnchor="middle" {...getPaintProps('fill', 'muted')}>
      {computeTicks(scale).map(({ position: index, label }) => (
        <g key={label}>
          <line x1={index} x2={index} y1={bottom} y2={top} {...getPaintProps('stroke', 'line')} />
          <text x={index} y={bottom + 17}>
            {label}
          </text>
        </g>
      ))}
      <text x={right} y={bottom + 37} textAnchor="end">
        {title}
      </text>
    </g>
  );
}

export function LeftAxis({ title, scale, gridExtent: [left, right] }: Props) {
  return (
    <g {...getPaintProps('fill', 'muted')}>
      {computeTicks(scale).map(({ position: index, label }) => (
        <g key={label}>
          <line x1={left} x2={right} y1={index} y2={index} {...getPaintProps('stroke', 'line')} />
          <text x={left - 6} y={index + 4} textAnchor="end">
            {label}
          </text>
        </g>
      ))}
      <text y={13}>{title}</text>
    </g>
  );
}
