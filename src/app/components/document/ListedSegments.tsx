import type { ReactNode } from 'react';
import type { Segment } from '../../choices/segments.ts';
import './document.css';

interface Props {
  segments: readonly Segment[];
  renderSegment(segment: Segment, index: number): ReactNode;
  /** What follows the sentence's last word. */
  children?: ReactNode;
}

/** A sentence that may end in a list. It uses roles, since it is inside a `p` element, which cannot hold a `ul`. */
export function ListedSegments({ segments, renderSegment, children }: Props) {
  const starts = [...segments.keys()].filter((index) => 'isBullet' in segments[index]);
  const renderRange = (start: number, end?: number) =>
    segments.slice(start, end).map((segment, offset) => renderSegment(segment, start + offset));
  return (
    <>
      {renderRange(0, starts.at(0))}
      {starts.length === 0 ? (
        children
      ) : (
        <span role="list" className="new-list">
          {starts.map((start, index) => (
            <span key={index} role="listitem">
              <span className="bullet">{renderRange(start, start + 1)}</span>
              {renderRange(start + 1, starts.at(index + 1))}
              {index === starts.length - 1 && children}
            </span>
          ))}
        </span>
      )}
    </>
  );
}
