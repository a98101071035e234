export const formatPercent = (fraction: number): string =>
  fraction > 0 && fraction < 0.005 ? '<1%' : `${Math.round(100 * Math.min(1, fraction))}%`;
