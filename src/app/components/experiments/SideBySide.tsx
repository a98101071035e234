import { useState } from 'react';
import { computeWordDistance } from '../../../metrics/edit-distance.ts';
import { tokenize13a } from '../../../metrics/tokens-13a.ts';
import { findChangedFacts } from '../../../systems/changed-facts.ts';
import { markEdits } from './marks.ts';
import { formatCount } from './format.ts';
import './side-by-side.css';

interface Props {
  sources: string[];
  versions: { label: string; outputs: string[] }[];
}

const PAGE_SIZE = 10;

function Output({ label, source, output }: { label: string; source: string; output: string }) {
  const editCount = computeWordDistance(tokenize13a(source), tokenize13a(output));
  const facts = [...new Set(findChangedFacts(source, output).map(({ text }) => text))];
  return (
    <div>
      <dt>{label}</dt>
      <dd className="wording">
        {markEdits(source, output).map(({ kind, text }, key) => {
          if (kind === 'plain') return text;
          return kind === 'dropped' ? <del key={key}>{text}</del> : <mark key={key}>{text}</mark>;
        })}
        {facts.length > 0 && <span className="flag">Check: {facts.join(', ')}</span>}
      </dd>
      <dd className="hint">{editCount === 0 ? 'Unedited' : formatCount(editCount, 'edit')}</dd>
    </div>
  );
}

/** Renders each of `sources` above its output in every version, with the edits highlighted. */
export function SideBySide({ sources, versions }: Props) {
  const [visibleCount, setVisibleCount] = useState(PAGE_SIZE);
  return (
    <div className="stack">
      {sources.slice(0, visibleCount).map((source, index) => (
        <dl key={index} className="versions">
          <div>
            <dt>Original {sources.length > 1 && index + 1}</dt>
            <dd className="wording">{source}</dd>
          </div>
          {versions.map(({ label, outputs }, key) => (
            <Output key={key} label={label} source={source} output={outputs[index]} />
          ))}
        </dl>
      ))}
      {visibleCount < sources.length && (
        <div className="actions">
          <button type="button" onClick={() => setVisibleCount(2 * visibleCount)}>
            Show more
          </button>
          <span className="hint">
            {visibleCount} of {formatCount(sources.length, 'sentence')} shown
          </span>
        </div>
      )}
    </div>
  );
}
