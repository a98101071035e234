import type { Estimate } from '../../../metrics/statistics/summary.ts';
import { AXIS_MARGIN, BottomAxis, createScale } from './Axes.tsx';
import { Chart } from './Chart.tsx';
import { FONT_SIZE, getPaintProps, estimateLabelWidth, wrapLabel } from './paint.ts';

interface Props {
  title: string;
  note?: string;
  axis: string;
  /** A fixed domain for the scale. Intervals are clamped to it. */
  limits?: [number, number];
  format(value: number): string;
  /** A muted row is drawn as a grey square. */
  rows: { label: string; estimate: Estimate; isMuted?: boolean }[];
}

const ROW_HEIGHT = 34;
const VALUE_WIDTH = 46;
const GAP = 14;

/** Plots each estimate as a point on a line that spans its confidence interval. */
export function IntervalChart({ title, note, axis, limits, format, rows }: Props) {
  const bottom = rows.length * ROW_HEIGHT;
  const values = limits ?? rows.flatMap(({ estimate }) => [estimate.value, ...(estimate.interval ?? [])]);
  const description = rows.map(({ label, estimate }) => `${label}: ${format(estimate.value)}.`).join(' ');

  function renderPlot(width: number) {
    const labelWidth = Math.min(estimateLabelWidth(rows.map(({ label }) => label)), 0.4 * width);
    const x = createScale(values, [labelWidth + GAP, width - VALUE_WIDTH]).clamp(true);
    return (
      <>
        <BottomAxis title={axis} scale={x} gridExtent={[bottom, 0]} />
        {rows.map(({ label, estimate: { value, interval }, isMuted }, row) => {
          const color = isMuted ? 'muted' : 'accent';
          return (
            <g
              key={row}
              transform={`translate(0 ${(row + 0.5) * ROW_HEIGHT})`}
              {...getPaintProps('fill', 'ink')}
            >
              {wrapLabel(label, labelWidth).map((line, index, { length }) => (
                <text key={index} y={4 + FONT_SIZE * (index - (length - 1) / 2)}>
                  {line}
                </text>
              ))}
              {interval && (
                <line
                  x1={x(interval[0])}
                  x2={x(interval[1])}
                  strokeWidth={2}
                  {...getPaintProps('stroke', color)}
                />
              )}
              {isMuted ? (
                <rect x={x(value) - 4} y={-4} width={8} height={8} {...getPaintProps('fill', color)} />
              ) : (
                <circle cx={x(value)} r={5} {...getPaintProps('fill', color)} />
              )}
              <text x={width} y={4} textAnchor="end">
                {format(value)}
              </text>
            </g>
          );
        })}
      </>
    );
  }

  return (
    <Chart title={title} description={description} note={note} height={bottom + AXIS_MARGIN.bottom}>
      {renderPlot}
    </Chart>
  );
}
