import { useMemo, useState } from 'react';
import type { Span } from '../../../text/span.ts';
import { MAX_PHRASE_TOKENS } from '../../../training/phrases/extract.ts';
import { formatCount } from '../../components/experiments/format.ts';
import { Matrix } from './Matrix.tsx';
import { PairPicker } from './PairPicker.tsx';
import type { RecordedPair } from '../../../experiments/training-recording.ts';
import { useTraining, type Result } from './state.ts';

const getSpanText = (words: string[], { start, end }: Span) => words.slice(start, end).join(' ');

/** Lists the phrase pairs, non-copies first and then by ascending source length. */
function listPhrases({ source, target, phrases }: RecordedPair) {
  return Array.from({ length: phrases.length / 4 }, (_, index) => {
    const getSpan = (side: number) => ({
      start: phrases[4 * index + side],
      end: phrases[4 * index + side + 1],
    });
    const box = { source: getSpan(0), target: getSpan(2) };
    const [from, to] = [getSpanText(source, box.source), getSpanText(target, box.target)];
    return { box, from, to, isCopy: from === to, length: box.source.end - box.source.start };
  }).sort((a, b) => Number(a.isCopy) - Number(b.isCopy) || a.length - b.length);
}

export function PhrasesStep({ result }: { result: Result }) {
  const pair = result.recordedPairs[useTraining(({ pairIndex }) => pairIndex)];
  const [selectedPhrase, setSelectedPhrase] = useState<ReturnType<typeof listPhrases>[number]>();
  const phrases = useMemo(() => listPhrases(pair), [pair]);
  const current = phrases.find((phrase) => phrase === selectedPhrase) ?? phrases.at(0);
  const copyCount = phrases.filter(({ isCopy }) => isCopy).length;
  return (
    <div className="train-step">
      <div className="train-side">
        <h2>Links become phrases</h2>
        <p>
          Draw a box round some links, up to {MAX_PHRASE_TOKENS} words a side. If no word in it has a link
          outside, the box is a phrase pair.
        </p>
        <p className="hint">
          Here: {formatCount(phrases.length, 'phrase pair')}, {phrases.length - copyCount} with a change.
        </p>
        <div
          key={pair.row}
          className="train-choices train-phrases"
          role="radiogroup"
          aria-label="Phrase pair"
        >
          {phrases.map(({ box, from, to }, index) => (
            <label key={index}>
              <input
                type="radio"
                name="phrase"
                checked={box === current?.box}
                onChange={() => setSelectedPhrase(phrases[index])}
              />
              <span>
                <bdi>{from}</bdi> → <bdi className="train-simple">{to}</bdi>
              </span>
            </label>
          ))}
        </div>
      </div>
      <div className="train-card">
        <PairPicker result={result} />
        <Matrix pair={pair} box={current?.box} />
      </div>
    </div>
  );
}
