import type { Comparison } from '../../../experiments/comparison.ts';
import { Job } from '../../components/experiments/job.ts';
import { JobControls } from '../../components/experiments/JobControls.tsx';
import { getCurrentSetup } from '../../components/experiments/setup.ts';
import { SetupFields } from '../../components/experiments/SetupFields.tsx';
import { formatCount } from '../../components/experiments/format.ts';
import { Measurements } from './Measurements.tsx';
import { Outputs } from './Outputs.tsx';

const scoringJob = new Job<Comparison & { title: string }>();

function startScoring(): void {
  const setup = getCurrentSetup();
  if (setup instanceof Error) return scoringJob.fail(setup.message);
  const { corpus, systems, name } = setup;
  const title = `${name}: ${formatCount(corpus.examples.length, 'sentence')}`;
  scoringJob.clear();
  scoringJob.start(async (worker, onProgress) => ({
    title,
    ...(await worker.compare(corpus, systems, onProgress)),
  }));
}

export function Scores() {
  const result = scoringJob.useState((state) => state.result);
  return (
    <div className="stack">
      <p className="lead">
        Score the systems against references: simpler versions that someone has already written.
      </p>
      <div className="panel">
        <SetupFields />
        <JobControls job={scoringJob} label="Score the systems" onStart={startScoring} />
      </div>
      {result && (
        <>
          <Measurements title={result.title} figures={result} />
          <section className="stack">
            <h2>What each system wrote</h2>
            <Outputs versions={result.versions} />
          </section>
        </>
      )}
    </div>
  );
}
