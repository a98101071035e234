import type { Span } from '../../../text/span.ts';
import type { AlignmentMatrix } from '../../../training/alignment/model1.ts';
import { ScrollRegion } from '../../components/shell/ScrollRegion.tsx';
import type { RecordedPair } from '../../../experiments/training-recording.ts';
import { formatPercent } from './percent.ts';

const NULL_WORD_LABEL = 'no word';

interface Props {
  pair: RecordedPair;
  /** The index of the round whose probabilities are shown. If undefined, the final links are shown. */
  round?: number;
  /** The spans of a phrase pair to outline. */
  box?: { source: Span; target: Span };
}

const isInSpan = (span: Span | undefined, index: number) =>
  span !== undefined && span.start <= index && index < span.end;

function buildLinkRows({ links }: RecordedPair): number[][] {
  return links.map((row) => [!row.includes(true), ...row].map(Number));
}

const buildProbabilityRows = ({ cells, rows, columns }: AlignmentMatrix) =>
  Array.from({ length: rows }, (_, row) => [...cells.subarray(row * columns, (row + 1) * columns)]);

/** The alignment matrix: target words are rows, source words are columns, and area encodes probability. */
export function Matrix({ pair, round, box }: Props) {
  const columns = [NULL_WORD_LABEL, ...pair.source];
  const isFinal = round === undefined;
  const rows = isFinal ? buildLinkRows(pair) : buildProbabilityRows(pair.rounds[round]);
  const renderRowSummary = (probabilities: number[]) => {
    if (isFinal) return columns.filter((_, index) => probabilities[index] === 1).join(' ');
    const mostProbable = columns.filter((_, index) => probabilities[index] === Math.max(...probabilities));
    return new Set(mostProbable).size > 1 ? <i>a tie</i> : mostProbable[0];
  };
  return (
    <ScrollRegion label="The matrix">
      <table
        className="train-matrix"
        aria-label="Alignment matrix"
        style={{ '--rows': rows.length, '--columns': columns.length }}
      >
        <thead>
          <tr>
            <td />
            {columns.map((word, index) => (
              <th key={index} scope="col" className={isInSpan(box?.source, index - 1) ? 'boxed' : undefined}>
                <span>{index === 0 ? <i>{word}</i> : word}</span>
              </th>
            ))}
            <th scope="col" className="train-likeliest">
              {isFinal ? 'Linked to' : 'Likeliest link'}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((probabilities, row) => (
            <tr key={row}>
              <th scope="row" className={isInSpan(box?.target, row) ? 'boxed' : undefined}>
                {pair.target[row]}
              </th>
              {probabilities.map((probability, index) => (
                <td key={index} style={{ '--side': Math.sqrt(probability) }}>
                  <span className="visually-hidden">
                    {isFinal ? (probability ? 'linked' : '') : formatPercent(probability)}
                  </span>
                  {box?.target.start === row && box.source.start === index - 1 && (
                    <span
                      className="train-box"
                      style={{
                        '--across': box.source.end - box.source.start,
                        '--down': box.target.end - row,
                      }}
                    />
                  )}
                </td>
              ))}
              <td className="train-likeliest">
                {!isFinal && <b>{formatPercent(Math.max(...probabilities))}</b>}{' '}
                {renderRowSummary(probabilities)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollRegion>
  );
}
