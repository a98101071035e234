import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { createSlug } from '../experiments/format.ts';
import { saveFile } from '../files/save-file.ts';
import { FONT_SIZE, getPaintProps } from './paint.ts';
import './charts.css';

interface Props {
  title: string;
  /** The text alternative for screen readers. */
  description: string;
  /** The caption below the chart. */
  note?: string;
  height: number;
  /** Renders at `width` pixels without scaling, so the font size is the same in every viewport. */
  children(width: number): ReactNode;
}

const MARGIN = 16;
const TITLE_HEIGHT = 28;

/** Serialises `svg` with a white background and `title`, independent of the page's styles. */
function serializeStandaloneSvg(svg: SVGSVGElement, title: string): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const prependElement = (tag: string, attributes: Record<string, string | number>, text = '') => {
    const element = document.createElementNS(svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    copy.prepend(Object.assign(element, { textContent: text }));
  };
  const box = {
    x: -MARGIN,
    y: -MARGIN - TITLE_HEIGHT,
    width: svg.width.baseVal.value + 2 * MARGIN,
    height: svg.height.baseVal.value + 2 * MARGIN + TITLE_HEIGHT,
  };
  prependElement(
    'text',
    { y: -MARGIN, 'font-weight': 'bold', fill: getPaintProps('fill', 'ink').fill },
    title,
  );
  prependElement('rect', { ...box, fill: '#fff' });
  copy.setAttribute('viewBox', Object.values(box).join(' '));
  copy.setAttribute('width', String(box.width));
  copy.setAttribute('height', String(box.height));
  return new XMLSerializer().serializeToString(copy);
}

/** A chart that fills its container's width and can be exported as SVG. */
export function Chart({ title, description, note, height, children }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    if (container.current) observer.observe(container.current);
    return () => observer.disconnect();
  }, []);
  const saveSvg = () =>
    svg.current &&
    saveFile(serializeStandaloneSvg(svg.current, title), `${createSlug(title)}.svg`, 'image/svg+xml');

  return (
    <div className="exhibit">
      <div className="exhibit-head">
        <h3>{title}</h3>
        <button type="button" className="quiet" aria-label={`Save SVG of ${title}`} onClick={saveSvg}>
          Save SVG
        </button>
      </div>
      <div ref={container} className="svg-chart">
        <svg
          ref={svg}
          width={width}
          height={height}
          role="img"
          aria-label={`${title}. ${description}`}
          fontFamily="Arial, Helvetica, sans-serif"
          fontSize={FONT_SIZE}
        >
          {width > 0 && children(width)}
        </svg>
      </div>
      {note && <p className="chart-note">{note}</p>}
    </div>
  );
}
