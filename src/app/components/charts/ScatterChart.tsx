import { AXIS_MARGIN, BottomAxis, LeftAxis, createScale } from './Axes.tsx';
import { Chart } from './Chart.tsx';
import { getPaintProps } from './paint.ts';

interface Props {
  title: string;
  note: string;
  xAxis: { title: string; values: number[] };
  yAxis: { title: string; values: number[]; limits: [number, number] };
}

const HEIGHT = 280;
const RIGHT_MARGIN = 12;

export function ScatterChart({ title, note, xAxis, yAxis }: Props) {
  function renderPlot(width: number) {
    const x = createScale(xAxis.values, [AXIS_MARGIN.left, width - RIGHT_MARGIN]);
    const y = createScale(yAxis.limits, [HEIGHT - AXIS_MARGIN.bottom, AXIS_MARGIN.top]);
    return (
      <>
        <BottomAxis title={xAxis.title} scale={x} gridExtent={y.range()} />
        <LeftAxis title={yAxis.title} scale={y} gridExtent={x.range()} />
        <g fillOpacity={0.6} {...getPaintProps('fill', 'accent')}>
          {xAxis.values.map((value, index) => (
            <circle key={index} cx={x(value)} cy={y(yAxis.values[index])} r={3.5} />
          ))}
        </g>
      </>
    );
  }

  return (
    <Chart title={title} description={`${xAxis.values.length} dots.`} note={note} height={HEIGHT}>
      {renderPlot}
    </Chart>
  );
}
