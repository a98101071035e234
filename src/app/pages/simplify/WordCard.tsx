import { overlaps } from '../../../text/span.ts';
import { createTypedPiece } from '../../choices/agreement.ts';
import { listSuggestionOptions } from '../../choices/annotations.ts';
import { replaceSpan } from '../../stores/choices.ts';
import { useResult } from '../../stores/results.ts';
import { closeCard, type Card } from '../../stores/view.ts';
import { GlossView, WordingOptions } from './AnnotationView.tsx';
import { CardFrame, CustomTextForm } from './Cards.tsx';

/** Shows the gloss and the suggestions of an unchanged hard word or phrase. */
export function WordCard({ card }: { card: Card & { kind: 'word' } }) {
  const { sentence, span, word } = card;
  const { source } = sentence;
  const annotation = useResult(sentence)?.analysis.annotations?.find((other) => overlaps(other, span));

  function replaceWord(text: string) {
    replaceSpan(sentence, span, [createTypedPiece(source, span, text)]);
    closeCard();
  }

  return (
    <CardFrame card={card} label={`The meaning of “${word}”`}>
      <p className="card-title">
        <strong>{word}</strong>
      </p>
      {annotation && (
        <>
          <GlossView senses={annotation.senses} isRare={annotation.isRare} />
          <WordingOptions
            sentence={sentence}
            label="Suggestions"
            prompt="You could use"
            options={listSuggestionOptions(source, annotation)}
          />
        </>
      )}
      <CustomTextForm onUse={replaceWord} />
    </CardFrame>
  );
}
