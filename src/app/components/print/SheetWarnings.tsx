import { countFinished, useResults } from '../../stores/results.ts';
import { useView } from '../../stores/view.ts';
import { getResearchWarning } from './sheet-notes.ts';

const UNFINISHED_WARNING = 'This was printed before Plainsay had finished. Some of it is not simplified yet.';

/** The warnings at the top of a printout. The browser's own Print cannot wait for the results. */
export function SheetWarnings() {
  const researchWarning = useView(({ system }) => getResearchWarning(system));
  const isUnfinished = useResults((results) => countFinished(results) < results.document.sources.length);
  return (
    <>
      {researchWarning && <p className="sheet-warning">{researchWarning}</p>}
      {isUnfinished && <p className="sheet-warning">{UNFINISHED_WARNING}</p>}
    </>
  );
}
