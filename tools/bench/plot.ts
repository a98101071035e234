import type { Outcome } from './decoder.ts';
import { formatInteger } from './report.ts';

const [WIDTH, HEIGHT] = [720, 400];
const FRAME = { left: 80, right: 690, top: 45, bottom: 340 };
const COLOURS = { Plainsay: '#0b6b5d', Moses2: '#a8480f' };

const renderText = (x: number, y: number, words: string, attributes = '') =>
  `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" ${attributes}>${words}</text>`;

const renderGridLine = (path: string) => `<path d="${path}" stroke="#ddd"/>`;

/** Maps the first of `ticks` to `from` and the last to `to`. */
function createScale(
  ticks: readonly number[],
  from: number,
  to: number,
  transform = (value: number) => value,
) {
  const [first, last] = [ticks[0], ticks[ticks.length - 1]].map(transform);
  return (value: number) => Math.round(from + ((to - from) * (transform(value) - first)) / (last - first));
}

/** 0.1, 0.2, 0.5, 1, 2, 5… */
const ROUND_NUMBERS = Array.from(
  { length: 21 },
  (_, index) => [1, 2, 5][index % 3] * 10 ** Math.floor(index / 3 - 1),
);

function getEnclosingTicks(values: readonly number[]): number[] {
  const first = ROUND_NUMBERS.findLastIndex((tick) => tick <= Math.min(...values));
  const last = ROUND_NUMBERS.findIndex((tick) => tick > Math.max(...values));
  return ROUND_NUMBERS.slice(Math.max(0, first), last + 1);
}

/** Returns an SVG plot in which faster is to the right and higher scores are at the top. */
export function plotSpeedAgainstScore(outcomes: readonly Outcome[]): string {
  const best = Math.max(...outcomes.map(({ bestScores }) => bestScores));
  const rateTicks = getEnclosingTicks(outcomes.map(({ rate }) => rate));
  const [, step] = getEnclosingTicks([
    Math.max(...outcomes.map(({ bestScores }) => best - bestScores), 0.5) / 5,
  ]);
  const lossTicks = Array.from({ length: 6 }, (_, index) => Number((index * step).toFixed(1)));
  const x = createScale(rateTicks, FRAME.left, FRAME.right, Math.log);
  const y = createScale(lossTicks, FRAME.top, FRAME.bottom);

  const series = Object.entries(COLOURS).flatMap(([name, colour], index) => {
    const points = outcomes
      .filter(({ decoder }) => decoder === name)
      .map(({ rate, bestScores, search }) => {
        return { x: x(rate), y: y(best - bestScores), label: search.match(/\d+/g)?.join('/') ?? '' };
      });
    const legend = name === 'Moses2' ? 'Moses2 (cube pruning size)' : 'Plainsay (beam/threshold)';
    const dashes = name === 'Moses2' ? 'stroke-dasharray="6 4"' : '';
    return [
      `<g fill="${colour}">`,
      `<polyline points="${points.map((index) => `${index.x},${index.y}`).join(' ')}" fill="none" stroke="${colour}" stroke-width="2" ${dashes}/>`,
      ...points.map(
        (index) =>
          `<circle cx="${index.x}" cy="${index.y}" r="4"/>${renderText(index.x + 16, index.y - 9, index.label)}`,
      ),
      renderText(
        FRAME.left + 12,
        FRAME.bottom - 34 + 20 * index,
        legend,
        'text-anchor="start" font-weight="bold"',
      ),
      '</g>',
    ];
  });
  const middle = (FRAME.top + FRAME.bottom) / 2;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" text-anchor="middle" fill="#222" role="img">`,
    '<title>Decoding speed against model score</title>',
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    ...rateTicks.map(
      (tick) =>
        renderGridLine(`M${x(tick)} ${FRAME.top}V${FRAME.bottom}`) +
        renderText(x(tick), FRAME.bottom + 20, formatInteger(tick)),
    ),
    ...lossTicks.map(
      (tick) =>
        renderGridLine(`M${FRAME.left} ${y(tick)}H${FRAME.right}`) +
        renderText(FRAME.left - 8, y(tick) + 4, String(-tick), 'text-anchor="end"'),
    ),
    renderText((FRAME.left + FRAME.right) / 2, HEIGHT - 14, 'Sentences a CPU second (log scale)'),
    renderText(-middle, 28, 'Sum of best scores, against the highest', 'transform="rotate(-90)"'),
    ...series,
    '</svg>\n',
  ].join('\n');
}
