import type { Explanation, Removal } from '../../../../tracing/explanation.ts';
import { formatWords } from '../format.ts';
import { getWordClass } from './grammar-names.ts';
import type { ViewProps } from './view-props.ts';

function Removals({ explanation, removals }: { explanation: Explanation; removals: Removal[] }) {
  if (removals.length === 0) return <p>No swap had to be removed from this sentence.</p>;
  return (
    <table aria-label="Removed options">
      <thead>
        <tr>
          <th scope="col">Removed option</th>
          <th scope="col">Why</th>
        </tr>
      </thead>
      <tbody>
        {removals.map(({ start, end, replacements, reason }, index) => (
          <tr key={index}>
            <td className="words">
              {formatWords(explanation.tokens.slice(start, end).map(({ text }) => text))} →{' '}
              <del>{replacements.map((words) => formatWords([words])).join(', ')}</del>
            </td>
            <td>{reason}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Tokens({ explanation }: ViewProps) {
  const { tokens, known, syntax } = explanation;
  return (
    <>
      <ol className="tokens" aria-label="Tokens">
        {tokens.map(({ key }, index) => (
          <li key={index} className={syntax?.guards[index] && 'guarded'}>
            <span className="words">{key}</span>
            {syntax?.guards[index] ? (
              <span className="tag pick">Guard: {syntax.guards[index]}</span>
            ) : (
              <small>{syntax ? getWordClass(syntax.parse.tags[index]) : index + 1}</small>
            )}
            {!syntax && !known[index] && <span className="tag">Unknown</span>}
          </li>
        ))}
      </ol>
      {syntax && <Removals explanation={explanation} removals={syntax.removals} />}
      {!syntax && known.includes(false) && (
        <p>An unknown token is not in the model’s vocabulary, so it is copied.</p>
      )}
      {!syntax && (
        <p className="aside keys-hint">Type any sentence above. The ← and → keys move between the steps.</p>
      )}
    </>
  );
}
