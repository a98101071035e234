/** The minimum interval between updates, by the type of standard error. */
const INTERVAL_MS = { terminal: 200, log: 15_000 };
/** Below this fraction, the remaining time is too uncertain to print. */
const MIN_PROGRESS_FOR_ESTIMATE = 0.02;

function formatDuration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

export function formatProgress(label: string, fraction: number, elapsedMs: number): string {
  const line = `${String(Math.floor(100 * fraction)).padStart(3)}%  ${label}`;
  return fraction < MIN_PROGRESS_FOR_ESTIMATE
    ? line
    : `${line}, about ${formatDuration((elapsedMs * (1 - fraction)) / fraction)} left`;
}

/** Shows a long job on standard error, with the time left. */
export class ProgressDisplay {
  private readonly startTime = Date.now();
  private lastUpdate = { label: '', time: 0 };

  update(label: string, fraction: number): void {
    const now = Date.now();
    const interval = process.stderr.isTTY ? INTERVAL_MS.terminal : INTERVAL_MS.log;
    if (label === this.lastUpdate.label && now - this.lastUpdate.time < interval) return;
    this.lastUpdate = { label, time: now };
    this.write(formatProgress(label, fraction, now - this.startTime), process.stderr.isTTY ? '' : '\n');
  }

  /** Prints a line that later updates do not overwrite. */
  printLine(text: string): void {
    this.write(text, '\n');
  }

  private write(text: string, end: string): void {
    process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${text}${end}`);
  }
}
