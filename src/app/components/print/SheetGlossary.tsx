import type { DisplayedDocument } from '../document/displayed-results.ts';
import { compareTerms, findGlossaryTerms } from '../document/glossary-terms.ts';
import { GLOSSARY_HEADING } from '../files/write/glossary.ts';

export function SheetGlossary({ displayed }: { displayed: DisplayedDocument }) {
  const glossary = findGlossaryTerms(displayed).sort(compareTerms);
  if (glossary.length === 0) return null;
  return (
    <>
      <h2>{GLOSSARY_HEADING}</h2>
      <dl>
        {glossary.map(({ term, meaning }, index) => (
          <div key={index}>
            <dt>{term}</dt> <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
