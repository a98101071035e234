import type { Annotation } from '../../../text/annotations.ts';
import type { WordingOption } from '../../choices/annotations.ts';
import type { SentenceIdentity } from '../../choices/formatting.ts';
import { replaceSpan } from '../../stores/choices.ts';
import { closeCard } from '../../stores/view.ts';

/** The gloss of a term, or its numbered alternatives if the sense is uncertain. */
export function GlossView({
  senses,
  isRare,
  term,
}: Pick<Annotation, 'senses' | 'isRare'> & { term?: string }) {
  const subject = term ? `“${term}”` : 'It';
  if (senses.length === 0)
    return (
      isRare && (
        <p>{subject} is a rare word that Plainsay cannot explain. You can explain it under My words.</p>
      )
    );
  if (senses.length === 1)
    return <p className="gloss">{term ? `${subject} means: ${senses[0]}` : senses[0]}</p>;
  return (
    <div>
      <p className="hint">{subject} means one of these:</p>
      <ol className="senses">
        {senses.map((sense) => (
          <li key={sense}>{sense}</li>
        ))}
      </ol>
    </div>
  );
}

interface Props {
  sentence: SentenceIdentity;
  label: string;
  prompt: string;
  options: readonly WordingOption[];
}

export function WordingOptions({ sentence, label, prompt, options }: Props) {
  if (options.length === 0) return null;
  function applyOption({ span, pieces }: WordingOption) {
    replaceSpan(sentence, span, pieces);
    closeCard();
  }
  return (
    <div className="chips" role="group" aria-label={label}>
      <span className="hint">{prompt}</span>
      {options.map((option) => (
        <button key={option.text} type="button" onClick={() => applyOption(option)}>
          {option.text}
        </button>
      ))}
    </div>
  );
}
