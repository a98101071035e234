/*
 * A hypothesis's coverage state, packed into one integer. Positions are relative to the first uncovered token,
 * the first gap. No option may end further past that than the distortion limit, so any length of sentence fits.
 *
 *   bits 0-15   window: which tokens from the first gap on are covered
 *   bits 16-21  where the last option ends, which may be before the first gap
 *   bits 22-26  where the last option starts, if the next could swap with it, and otherwise 0
 *   bits 27-28  the orientation that the next option must have
 *
 * Fixing the orientation one step early adds the last option's reordering score immediately, so hypotheses
 * recombine whichever option they end in, and most have only one position to continue from.
 */
export const MAX_DISTORTION_LIMIT = 16;

export const packCoverageState = (window: number, end: number, start: number, orientation: number): number =>
  window | ((end + MAX_DISTORTION_LIMIT) << 16) | (start << 22) | (orientation << 27);

export const getCoverageWindow = (coverageState: number): number => coverageState & 0xffff;
export const getLastEnd = (coverageState: number): number =>
  ((coverageState >> 16) & 63) - MAX_DISTORTION_LIMIT;
export const getLastStart = (coverageState: number): number => (coverageState >> 22) & 31;
export const getNextOrientation = (coverageState: number): number => coverageState >> 27;

/** The window bits of `count` tokens from the first gap. */
export const getLowBitMask = (count: number): number => (1 << Math.min(count, MAX_DISTORTION_LIMIT)) - 1;

export function countCoveredTokens(window: number): number {
  let count = 0;
  for (; window !== 0; window &= window - 1) count++;
  return count;
}
