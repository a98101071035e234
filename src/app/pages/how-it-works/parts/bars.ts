import type { CSSProperties } from 'react';

interface Interval {
  from: number;
  to: number;
}

/** Adds to each of `parts` its cumulative interval, from 0, so the last interval ends at the total. */
export function stackIntervals<Part extends { value: number }>(parts: readonly Part[]): (Part & Interval)[] {
  let sum = 0;
  return parts.map((part) => ({ ...part, from: sum, to: (sum += part.value) }));
}

/** Returns a function from an interval to CSS offsets, on a domain that spans 0 and all `intervals`. */
export function createBarScale(intervals: readonly Interval[]): (interval: Interval) => CSSProperties {
  const ends = intervals.map(({ to }) => to);
  const min = Math.min(0, ...ends);
  const range = Math.max(0, ...ends) - min || 1;
  return ({ from, to }) => ({
    left: `${(100 * (Math.min(from, to) - min)) / range}%`,
    width: `${(100 * Math.abs(to - from)) / range}%`,
  });
}
