const ENTITIES = Object.entries({ '&quot;': '"', '&amp;': '&', '&lt;': '<', '&gt;': '>' });

/** All ASCII punctuation but the apostrophe, comma, hyphen and full stop. */
const SEPARATED_PUNCTUATION = /[!-&(-+/:-@[-`{-~]/g;

/**
 * The lower-case "13a" tokens on which published SARI, BLEU and NIST scores are computed.
 * They are cruder than the product's own tokens, and must stay so for scores to be comparable. Text is
 * normalised to NFC first, so that the encoding of an accent does not affect a score.
 */
export function tokenize13a(text: string): string[] {
  let normalized = text.normalize().toLowerCase();
  for (const [entity, character] of ENTITIES) normalized = normalized.replaceAll(entity, character);
  const spaced = ` ${normalized} `
    .replace(SEPARATED_PUNCTUATION, ' $& ')
    .replace(/(\D)([.,])/g, '$1 $2 ')
    .replace(/([.,])(\D)/g, ' $1 $2')
    .replace(/(\d)-/g, '$1 - ');
  return spaced.match(/\S+/g) ?? [];
}
