import { AXIS_MARGIN, BottomAxis, LeftAxis, createScale } from './Axes.tsx';
import { Chart } from './Chart.tsx';
import { FONT_SIZE, getPaintProps, truncateLabel, estimateLabelWidth } from './paint.ts';

interface Props {
  title: string;
  note: string;
  axes: { x: string; y: string };
  /** `values[i]` is the y value at x = i + 1. */
  curve: { label: string; values: number[] };
  /** Horizontal reference lines. */
  referenceLines: { label: string; value: number }[];
}

const LABEL_HEIGHT = FONT_SIZE + 3;
const LEADER_LINE_WIDTH = 16;

/** Spaces ascending y `positions` at least `LABEL_HEIGHT` apart, with a maximum of `bottom`. */
function spaceLabels(positions: readonly number[], bottom: number): number[] {
  const spaced: number[] = [];
  for (const position of positions)
    spaced.push(Math.max(position, (spaced.at(-1) ?? -Infinity) + LABEL_HEIGHT));
  return spaced.map((position, index) =>
    Math.min(position, bottom - (spaced.length - 1 - index) * LABEL_HEIGHT),
  );
}

/** A line chart with a label at the end of each line, so no line is identified by colour alone. */
export function CurveChart({ title, note, axes, curve, referenceLines }: Props) {
  const { values } = curve;
  const endLabels = [
    { label: curve.label, value: values[values.length - 1], isCurve: true },
    ...referenceLines.map((line) => ({ ...line, isCurve: false })),
  ].sort((a, b) => b.value - a.value);
  const bottom = AXIS_MARGIN.top + Math.max(240, endLabels.length * LABEL_HEIGHT);

  function renderPlot(width: number) {
    const labelWidth = Math.min(estimateLabelWidth(endLabels.map(({ label }) => label)), 0.4 * width);
    const right = width - labelWidth - LEADER_LINE_WIDTH;
    const x = createScale([0, values.length], [AXIS_MARGIN.left, right]);
    const y = createScale(
      [...values, ...referenceLines.map(({ value }) => value)],
      [bottom, AXIS_MARGIN.top],
    );
    const positions = spaceLabels(
      endLabels.map(({ value }) => y(value)),
      bottom,
    );
    return (
      <>
        <BottomAxis title={axes.x} scale={x} gridExtent={[bottom, bottom - 5]} />
        <LeftAxis title={axes.y} scale={y} gridExtent={x.range()} />
        {endLabels.map(({ label, value, isCurve }, index) => (
          <g key={index} fill="none">
            <path
              d={`M${isCurve ? right : x(0)},${y(value)}H${right}L${right + LEADER_LINE_WIDTH - 4},${positions[index]}`}
              strokeDasharray={isCurve ? undefined : '3 3'}
              {...getPaintProps('stroke', isCurve ? 'accent' : 'muted')}
            />
            <text
              x={right + LEADER_LINE_WIDTH}
              y={positions[index] + 4}
              fontWeight={isCurve ? 'bold' : undefined}
              {...getPaintProps('fill', isCurve ? 'accent' : 'muted')}
            >
              {truncateLabel(label, labelWidth)}
            </text>
          </g>
        ))}
        <polyline
          points={values.map((value, index) => `${x(index + 1)},${y(value)}`).join(' ')}
          fill="none"
          strokeWidth={2.5}
          strokeLinejoin="round"
          {...getPaintProps('stroke', 'accent')}
        />
      </>
    );
  }

  return (
    <Chart
      title={title}
      description={`${axes.y} against ${axes.x}.`}
      note={note}
      height={bottom + AXIS_MARGIN.bottom}
    >
      {renderPlot}
    </Chart>
  );
}
