import { useId, useRef } from 'react';
import { DEFAULT_SYSTEM, SYSTEMS } from '../../../systems/registry.ts';
import { DEFAULT_SETTINGS } from '../../../systems/simplifier.ts';
import type { Analysis } from '../../../engine/engine.ts';
import { findSelectedRank, selectCandidate } from '../../choices/derive.ts';
import { getSentenceInfo, hideWordBreaks, type SentenceInfo } from '../../choices/formatting.ts';
import { createWording } from '../../choices/wording.ts';
import { setChoices } from '../../stores/choices.ts';
import { useResult, useResults, useSelectedSentence, type Result } from '../../stores/results.ts';
import { selectSystem, useView } from '../../stores/view.ts';
import { revealSelected, selectSentence } from './alignment.ts';
import { buildSegments } from '../../choices/segments.ts';

const formatScore = (score: number) => score.toFixed(2).replace('-', '−');

function CandidateRows({
  sentence,
  result: { analysis, choices },
}: {
  sentence: SentenceInfo;
  result: Result;
}) {
  const { source } = sentence;
  const formatting = hideWordBreaks(sentence.formatting, analysis.review.wordBreaks);
  const id = useId();
  const { candidates, chosen } = analysis;
  const selectedRank = findSelectedRank(source, analysis, choices);
  const maxDistance = Math.max(1, ...candidates.map(({ distance }) => distance));
  return candidates.map(({ score, distance }, rank) => (
    <tr key={rank} className={rank === selectedRank ? 'in-use' : undefined}>
      <td className="rank">
        <label>
          <input
            id={`${id}${rank}`}
            type="radio"
            name={id}
            checked={rank === selectedRank}
            onChange={() => setChoices(sentence, selectCandidate(source, analysis, rank, choices))}
          />
          {rank + 1}
        </label>
      </td>
      <td className="wording">
        <label htmlFor={`${id}${rank}`}>
          {buildSegments(source, createWording(source, candidates[rank]), formatting).map(
            ({ kind, text }, key) => {
              if (kind === 'plain') return text;
              return kind === 'dropped' ? <del key={key}>{text}</del> : <mark key={key}>{text}</mark>;
            },
          )}
        </label>
      </td>
      <td className="verdict">
        {rank === 0 && <span className="tag">Best score</span>}
        {rank === chosen && <span className="tag pick">Our pick</span>}
      </td>
      <td className="score">{formatScore(score)}</td>
      <td className="distance">
        <span>{distance}</span>
        <span className="bar" style={{ '--share': distance / maxDistance }} />
      </td>
    </tr>
  ));
}

function SentenceStepper({ selectedIndex, sentenceCount }: { selectedIndex: number; sentenceCount: number }) {
  const renderStepButton = (delta: number, label: string, glyph: string) => {
    const isAtEnd = selectedIndex + delta < 0 || selectedIndex + delta >= sentenceCount;
    function moveSelection() {
      if (isAtEnd) return;
      selectSentence(selectedIndex + delta);
      revealSelected();
    }
    // A disabled button would drop the keyboard's focus on reaching the end.
    return (
      <button
        type="button"
        className="quiet step"
        aria-label={label}
        aria-disabled={isAtEnd}
        onClick={moveSelection}
      >
        {glyph}
      </button>
    );
  };
  return (
    <div className="stepper">
      {renderStepButton(-1, 'Previous sentence', '‹')}
      <span>
        Sentence {(selectedIndex + 1).toLocaleString('en')} of {sentenceCount.toLocaleString('en')}
      </span>
      {renderStepButton(1, 'Next sentence', '›')}
    </div>
  );
}

function describeRanking({ candidates, chosen }: Analysis, isShort: boolean, reranks: boolean): string {
  if (!reranks)
    return 'A higher score is a better wording by this method’s measure. Our pick has the best score.';
  if (!isShort) return 'A higher score is a likelier wording. Our pick changes the most words.';
  if (candidates[chosen].distance === 0) return 'Plainsay found no change here that it is sure of.';
  return 'The list is short because Plainsay offers only the changes that it is sure of.';
}

function Explanation({ analysis }: { analysis: Analysis }) {
  const { research: isResearch, reranks } = useView(({ system }) => SYSTEMS[system]);
  const isShort = analysis.candidates.length < DEFAULT_SETTINGS.listSize && !isResearch;
  return (
    <p className="hint">
      {describeRanking(analysis, isShort, reranks)}{' '}
      <button
        type="button"
        className="link"
        onClick={() => selectSystem(isResearch ? DEFAULT_SYSTEM : 'pbmt-r')}
      >
        {isResearch
          ? 'Back to the careful method'
          : isShort
            ? 'See ten from the research method'
            : 'Try the research method'}
      </button>
    </p>
  );
}

interface ListProps {
  isOpen: boolean;
  onToggle(): void;
}

/** The n-best list of the selected sentence, as a radio group. */
export function CandidateList(props: ListProps) {
  const hasSentences = useResults(({ document }) => document.sources.length > 0);
  return hasSentences && <SelectedSentenceList {...props} />;
}

function SelectedSentenceList({ isOpen, onToggle }: ListProps) {
  const document = useResults((results) => results.document);
  const selectedIndex = useSelectedSentence();
  const sentence = getSentenceInfo(document, selectedIndex);
  const result = useResult(sentence);
  const table = useRef<HTMLTableElement>(null);

  /** The button is removed with the choices, so the focus moves to the row that is now selected. */
  function restorePick({ analysis }: Result) {
    table.current?.querySelectorAll('input')[analysis.chosen]?.focus();
    setChoices(sentence, []);
  }

  return (
    <div className="candidates">
      <div className="candidates-head">
        <h2>
          <button id="list-toggle" type="button" className="quiet" aria-expanded={isOpen} onClick={onToggle}>
            10-best list
          </button>
        </h2>
        {isOpen && <SentenceStepper selectedIndex={selectedIndex} sentenceCount={document.sources.length} />}
        {isOpen && result && <Explanation analysis={result.analysis} />}
        {!isOpen && <p className="hint">Other ways to say the selected sentence.</p>}
      </div>
      {isOpen && result && (
        <table ref={table} aria-label="10-best list">
          <thead>
            <tr>
              <th scope="col">Rank</th>
              <th scope="col" colSpan={2}>
                Wording
              </th>
              <th scope="col" className="score">
                Score
              </th>
              <th scope="col">Words changed</th>
            </tr>
          </thead>
          <tbody>
            <CandidateRows sentence={sentence} result={result} />
          </tbody>
        </table>
      )}
      {isOpen && !result && <p className="hint waiting">This sentence is not ready yet.</p>}
      {isOpen &&
        result &&
        result.wording.text !== result.analysis.candidates[result.analysis.chosen].text && (
          <p className="hint">
            {result.choices?.some(({ origin }) => origin === 'edit')
              ? 'You edited this sentence. Picking a row replaces your edits.'
              : 'This sentence has your own choices. What you typed or undid stays, whichever row you pick.'}{' '}
            <button type="button" className="link" onClick={() => restorePick(result)}>
              Go back to our pick
            </button>
          </p>
        )}
    </div>
  );
}
