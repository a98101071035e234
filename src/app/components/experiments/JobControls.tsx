import type { Job } from './job.ts';
import { Problem } from '../shell/Problem.tsx';

interface Props<Result> {
  job: Job<Result>;
  label: string;
  onStart(): void;
}

/** The start button of `job`, with its progress or error message. */
export function JobControls<Result>({ job, label, onStart }: Props<Result>) {
  const { progress, problem } = job.useState();
  return (
    <>
      <div className="actions">
        <button type="button" className="primary" onClick={onStart}>
          {label}
        </button>
        {progress && (
          <div className="progress">
            <progress aria-label="Progress" value={progress.fraction} />
            <span className="hint">{progress.stage}…</span>
            <button type="button" className="link" onClick={() => job.stop()}>
              Stop
            </button>
          </div>
        )}
      </div>
      <Problem message={problem} />
    </>
  );
}
