import { MONOTONE, SWAP } from '../../../../decoder/features.ts';
import type { HypothesisStatus, TracedHypothesis, TracedSearch } from '../../../../tracing/explanation.ts';
import { computeCoverage, getPathTo } from '../../../../tracing/paths.ts';
import { formatNumber, formatWords } from '../format.ts';
import { ScrollRegion } from '../../../components/shell/ScrollRegion.tsx';

const INITIAL_ROW_COUNTS: Record<HypothesisStatus, number> = { kept: 3, recombined: 1, pruned: 1 };
const STATUSES = Object.keys(INITIAL_ROW_COUNTS) as HypothesisStatus[];
/** The number of trailing words shown per hypothesis, unless its last option has more. */
const MAX_VISIBLE_WORDS = 5;

interface Props {
  search: TracedSearch;
  stack: number;
  winner: TracedHypothesis | undefined;
  showsAll: boolean;
}

function describeStatus(
  status: HypothesisStatus,
  rank: number,
  { recombinedRank }: TracedHypothesis,
): string {
  if (status === 'kept') return `Kept as ${rank + 1}`;
  if (status === 'pruned') return 'Pruned';
  return recombinedRank === undefined ? 'Recombined, pruned' : `Recombined into ${recombinedRank + 1}`;
}

function Cells({
  search,
  stack,
  hypothesis,
}: Pick<Props, 'search' | 'stack'> & { hypothesis: TracedHypothesis }) {
  const { score, futureScore, nextOrientation } = hypothesis;
  const options = getPathTo(search, stack, hypothesis).map(({ option }) => option);
  const prefixWords = options.slice(0, -1).flatMap(({ words }) => words);
  const { words } = search.options[hypothesis.option];
  const context = Math.max(1, MAX_VISIBLE_WORDS - words.length);
  const covered = computeCoverage(search.stacks.length, options);
  const positions = covered.flatMap((isCovered, index) => (isCovered ? index + 1 : []));
  return (
    <>
      <td>
        <span className="wording">
          {prefixWords.length > context && '… '}
          {prefixWords.slice(-context).join(' ')} <mark>{formatWords(words)}</mark>
        </span>
        {nextOrientation !== MONOTONE && (
          <small> then {nextOrientation === SWAP ? 'swaps back' : 'jumps'}</small>
        )}
      </td>
      <td className="covers">
        <span className="coverage" role="img" aria-label={`Tokens ${positions.join(', ')}`}>
          {covered.map((isCovered, index) => (
            <span key={index} className={isCovered ? 'covered' : undefined} />
          ))}
        </span>
      </td>
      <td className="number detail">{formatNumber(score)}</td>
      <td className="number detail">{formatNumber(futureScore)}</td>
      <td className="number">{formatNumber(score + futureScore)}</td>
    </>
  );
}

/** Lists the top hypotheses of each status in `stack`. */
export function StackTable({ search, stack, winner, showsAll }: Props) {
  const traced = search.stacks[stack - 1];
  if (STATUSES.every((status) => traced[status].count === 0))
    return <p>This stack is empty: no option led here.</p>;
  // The hypothesis into which the top recombined one was merged is always shown, for comparison.
  const recombinationTarget = traced.kept.best[traced.recombined.best.at(0)?.recombinedRank ?? 0];
  return (
    <ScrollRegion label="Hypotheses">
      <table className="stack" aria-label={`Stack ${stack}`}>
        <thead>
          <tr>
            <th scope="col">Fate</th>
            <th scope="col">Output so far</th>
            <th scope="col" className="covers">
              {' '}
              Tokens covered
            </th>
            <th scope="col" className="number detail">
              Score
            </th>
            <th scope="col" className="number detail">
              + Guess for rest
            </th>
            <th scope="col" className="number">
              <span className="detail">=</span> Outlook
            </th>
          </tr>
        </thead>
        {STATUSES.map((status) => (
          <tbody key={status}>
            {traced[status].best.map(
              (hypothesis, rank) =>
                (showsAll ||
                  rank < INITIAL_ROW_COUNTS[status] ||
                  hypothesis === winner ||
                  hypothesis === recombinationTarget) && (
                  <tr key={rank} className={hypothesis === winner ? 'chosen' : undefined}>
                    <th scope="row">
                      {describeStatus(status, rank, hypothesis)}{' '}
                      {hypothesis === winner && <span className="tag pick">Wins</span>}
                    </th>
                    <Cells search={search} stack={stack} hypothesis={hypothesis} />
                  </tr>
                ),
            )}
          </tbody>
        ))}
      </table>
    </ScrollRegion>
  );
}
