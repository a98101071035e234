import type { Version } from '../../../experiments/comparison.ts';
import { SideBySide } from '../../components/experiments/SideBySide.tsx';
import { saveFile } from '../../components/files/save-file.ts';
import { writeTable } from '../../components/files/write/csv.ts';

/** `versions[0]` contains the source sentences. */
export function Outputs({ versions }: { versions: Version[] }) {
  const [{ outputs: sources }, ...others] = versions;
  function saveOutputs() {
    const rows = sources.map((_, index) => versions.map(({ outputs }) => outputs[index]));
    saveFile(
      writeTable(
        versions.map(({ label }) => label),
        rows,
      ),
      'outputs.csv',
      'text/csv',
    );
  }
  return (
    <>
      <div className="actions hint">
        <p className="wording">
          New words are <mark>marked</mark> and dropped ones <del>struck out</del>. “Check” lists names,
          numbers and negatives that changed. Do not rely on the research systems.
        </p>
        <button type="button" className="link" onClick={saveOutputs}>
          Save the outputs as CSV
        </button>
      </div>
      <SideBySide sources={sources} versions={others} />
    </>
  );
}
