function getCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Attributes the CPU time of this process to the stages of a job. The first stage includes start-up. */
export class StageTimer {
  private readonly seconds = new Map<string, number>();
  private recordedSeconds = 0;

  constructor(private stage: string) {}

  startStage(stage: string): void {
    const now = getCpuSeconds();
    this.seconds.set(this.stage, (this.seconds.get(this.stage) ?? 0) + now - this.recordedSeconds);
    this.recordedSeconds = now;
    this.stage = stage;
  }

  formatReport(): string {
    this.startStage(this.stage);
    const formatRow = (label: string, value: number, unit: string) =>
      `${label.padEnd(28)}${value.toFixed(1).padStart(8)} ${unit}`;
    return [
      ...Array.from(this.seconds, ([stage, seconds]) => formatRow(stage, seconds, 'CPU s')),
      formatRow('In all', this.recordedSeconds, 'CPU s'),
      formatRow('Peak memory', (process.resourceUsage().maxRSS * 1024) / 1e6, 'MB'),
    ].join('\n');
  }
}
