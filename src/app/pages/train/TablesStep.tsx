import { useState, type ReactNode } from 'react';
import { Problem } from '../../components/shell/Problem.tsx';
import { formatCount } from '../../components/experiments/format.ts';
import { ScrollRegion } from '../../components/shell/ScrollRegion.tsx';
import { useAnswer } from '../../components/use-answer.ts';
import { ProbabilityBar } from './ProbabilityBar.tsx';
import type { Result } from './state.ts';

interface LookUpProps {
  label: string;
  placeholder: string;
  query: string;
  onQuery: (query: string) => void;
  problem: string | undefined;
  children: ReactNode;
}

function LookUpCard({ label, placeholder, query, onQuery, problem, children }: LookUpProps) {
  return (
    <div className="train-card">
      <label className="train-card-head">
        <span>{label}</span>
        <input
          type="text"
          value={query}
          placeholder={placeholder}
          onChange={({ target }) => onQuery(target.value)}
        />
      </label>
      <Problem message={problem} />
      {children}
    </div>
  );
}

function PhraseTable({ result: { worker, phraseCount } }: { result: Result }) {
  const [query, setQuery] = useState('');
  const { answered, error } = useAnswer(worker, query, () =>
    worker.call((trainer) => trainer.findPhrases(query)),
  );
  const rows = answered?.value;
  return (
    <section className="train-side" aria-labelledby="phrase-table">
      <h2 id="phrase-table">Phrase table</h2>
      <p>
        The table keeps {formatCount(phraseCount, 'phrase pair')}. The chance is how often the original
        becomes this wording, lowered for rare pairs and rounded.
      </p>
      <LookUpCard
        label="Look up"
        placeholder="a word or phrase"
        query={query}
        onQuery={setQuery}
        problem={error?.message}
      >
        {rows?.length === 0 && (
          <p className="train-empty">
            {query.trim() ? 'The table has no such phrase.' : 'These pairs swap no words for others.'}
          </p>
        )}
        {!!rows?.length && (
          <ScrollRegion label="Rows of the phrase table">
            <table className="train-table" aria-labelledby="phrase-table">
              <thead>
                <tr>
                  <th scope="col">Original</th>
                  <th scope="col">Simpler</th>
                  <th scope="col" className="train-number">
                    Seen
                  </th>
                  <th scope="col" className="train-number">
                    Chance
                  </th>
                </tr>
              </thead>
              <tbody>
                {rows.map(({ source, target, count, targetGivenSource }) => (
                  <tr key={`${source}\t${target}`}>
                    <td>{source}</td>
                    <td className="train-simple">{target}</td>
                    <td className="train-number">{count}</td>
                    <td className="train-number">
                      <ProbabilityBar probability={targetGivenSource} />
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </ScrollRegion>
        )}
      </LookUpCard>
    </section>
  );
}

function LanguageTable({ result: { worker, ngramCount } }: { result: Result }) {
  const [prefix, setPrefix] = useState('');
  const { answered, error } = useAnswer(worker, prefix, () =>
    worker.call((trainer) => trainer.predictNextWords(prefix)),
  );
  const rows = answered?.value;
  return (
    <section className="train-side" aria-labelledby="language-table">
      <h2 id="language-table">Language model</h2>
      <p>
        The simple sides hold {formatCount(ngramCount, 'n-gram')}, or short runs of words. They tell what
        tends to come next.
      </p>
      <LookUpCard
        label="Start a sentence"
        placeholder="its first words"
        query={prefix}
        onQuery={setPrefix}
        problem={error?.message}
      >
        <ScrollRegion label="Rows of the language model">
          <table className="train-table" aria-labelledby="language-table">
            <thead>
              <tr>
                <th scope="col">Next word</th>
                <th scope="col" className="train-number">
                  Chance
                </th>
              </tr>
            </thead>
            <tbody>
              {rows?.map(({ word, probability }) => (
                <tr key={word ?? ''}>
                  <td>{word ?? <i>the sentence ends</i>}</td>
                  <td className="train-number">
                    <ProbabilityBar probability={probability} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </ScrollRegion>
      </LookUpCard>
    </section>
  );
}

export function TablesStep({ result }: { result: Result }) {
  return (
    <div className="train-step train-tables">
      <PhraseTable result={result} />
      <LanguageTable result={result} />
    </div>
  );
}
