import { useState } from 'react';
import type { Explanation, TracedOption } from '../../../../tracing/explanation.ts';
import type { Span } from '../../../../text/span.ts';
import type { Token } from '../../../../text/tokens.ts';
import { isSameSpan } from '../../../choices/choice.ts';
import { formatNumber, formatWords } from '../format.ts';
import { getOptionKey } from './options.ts';
import { ShowAll } from './ShowAll.tsx';

interface TokenPickerProps {
  tokens: readonly Token[];
  /** The available options. A token at which no option starts is disabled. */
  options: readonly TracedOption[];
  covered?: readonly boolean[];
  value: number;
  onChange(token: number): void;
}

export function TokenPicker({ tokens, options, covered, value, onChange }: TokenPickerProps) {
  return (
    <div className="token-picker" role="radiogroup" aria-label="Token">
      {tokens.map(({ key }, index) => {
        const count = options.filter(({ start }) => start === index).length;
        return (
          <label key={index}>
            <input
              type="radio"
              className="covers-label"
              name="token"
              checked={index === value}
              disabled={count === 0}
              onChange={() => onChange(index)}
            />
            {covered?.[index] ? <del>{key}</del> : key}
            {!covered && (
              <small>
                {count}
                <span className="visually-hidden"> options</span>
              </small>
            )}
          </label>
        );
      })}
    </div>
  );
}

interface Props {
  explanation: Explanation;
  options: readonly TracedOption[];
  spans: readonly Span[];
  /** The number of options initially visible per span. */
  initialRowCount: number;
  used?: readonly TracedOption[];
  onPick?(option: TracedOption): void;
}

function SpanTable({ options, initialRowCount, used, onPick, source }: Props & { source: string }) {
  const [showsAll, setShowsAll] = useState(false);
  const isUsed = (option: TracedOption) =>
    used?.some((other) => getOptionKey(other) === getOptionKey(option));
  const visibleOptions = options.filter(
    (option, index) => showsAll || index < initialRowCount || isUsed(option),
  );
  return (
    <div className="span-options">
      <table aria-label={`Options for “${source}”`}>
        <thead>
          <tr>
            <th scope="col" className="source">
              {source}
            </th>
            <th scope="col" className="number">
              Score
            </th>
            <th scope="col" className="number">
              Count
            </th>
          </tr>
        </thead>
        <tbody>
          {visibleOptions.map((option, index) => (
            <tr key={index} className={isUsed(option) ? 'chosen' : undefined}>
              <td className="words">
                {onPick ? (
                  <button type="button" className="link" onClick={() => onPick(option)}>
                    {formatWords(option.words)}
                  </button>
                ) : (
                  formatWords(option.words)
                )}{' '}
                {isUsed(option) && <span className="tag pick">Used</span>}
              </td>
              <td className="number">{formatNumber(option.score)}</td>
              <td className="number">{formatNumber(option.count, 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {(showsAll || visibleOptions.length < options.length) && (
        <ShowAll count={options.length} isOn={showsAll} onChange={setShowsAll} />
      )}
    </div>
  );
}

/** Renders one options table for each of `spans`. */
export function SpanOptions(props: Props) {
  return (
    <div className="spans">
      {props.spans.map((span) => (
        <SpanTable
          key={`${span.start} ${span.end}`}
          {...props}
          options={props.options.filter((option) => isSameSpan(option, span))}
          source={formatWords(props.explanation.tokens.slice(span.start, span.end).map(({ key }) => key))}
        />
      ))}
    </div>
  );
}
