import { Decoder } from '../../../decoder/decoder.ts';
import { OptionTable } from '../../../decoder/options.ts';
import type { Change } from '../../../text/pieces.ts';
import { MAX_SENTENCE_TOKENS } from '../../pbmt-r/system.ts';
import type { ModelSource } from '../../registry.ts';
import type { Settings, Simplification, Simplifier } from '../../simplifier.ts';
import { listCandidates } from '../trees/candidates.ts';
import { createUneditedResult } from '../../unedited.ts';
import { buildReplacementParts } from '../trees/parts.ts';
import { loadSharedModels, type SharedModels } from '../trees/sentence-tree.ts';
import { Sentence } from '../trees/sentence.ts';
import { readTokens } from '../trees/tokens.ts';
import { Thesaurus } from './thesaurus.ts';

/**
 * Weights of the language model, word penalty, phrase penalty and substitution count. Without the substitution reward,
 * the unchanged source scores highest for a quarter of sentences.
 */
const WEIGHTS = [1, 0, 0, 2.3];

/** Disables truecasing: synonyms are common words, even if mostly capitalised in the training text ("Records"). */
class SentenceForSynonyms extends Sentence {
  override getSurfaceForm(id: number): string {
    return this.isAllCapitals ? this.getKey(id).toUpperCase() : this.getKey(id);
  }
}

/** The baseline of Wubben et al. (2012): the language model picks among WordNet's synonyms. */
class WordSubstitution implements Simplifier {
  private readonly options = new OptionTable(['substitutions']);
  readonly featureNames = this.options.featureNames;
  private readonly decoder: Decoder;

  constructor(
    private readonly sharedModels: SharedModels,
    private readonly thesaurus: Thesaurus,
  ) {
    this.decoder = new Decoder(sharedModels.language);
  }

  async simplify(text: string, { listSize }: Settings): Promise<Simplification> {
    const tokens = readTokens(text);
    if (tokens.length === 0 || tokens.length > MAX_SENTENCE_TOKENS)
      return createUneditedResult(text, this.featureNames);
    const sentence = new SentenceForSynonyms(this.sharedModels.language.vocabulary, text, tokens);
    this.collectOptions(sentence);
    const outputs = this.decoder
      .decode(this.options, WEIGHTS, listSize)
      .map(({ score, features, steps }) => ({
        score,
        features,
        parts: steps.flatMap((step) => {
          const change: Change = { kind: 'word', reason: 'WordNet lists this as a synonym, in some sense.' };
          return buildReplacementParts(sentence, step, step.words, change);
        }),
      }));
    return listCandidates(sentence, outputs, listSize);
  }

  private collectOptions(sentence: Sentence): void {
    const { tags, relations } = this.sharedModels.parser.parse(sentence.tokens);
    this.options.reset(tags.length);
    sentence.tokens.forEach(({ key, kind }, index) => {
      this.options.add(index, index + 1, [sentence.ids[index]], [0]);
      if (kind !== 'word' || tags[index].startsWith('NNP') || /^(?:aux|cop)/.test(relations[index])) return;
      for (const synonym of this.thesaurus.findSynonyms(key, tags[index])) {
        const ids = sentence.getIds(synonym);
        if (ids) this.options.add(index, index + 1, ids, [1]);
      }
    });
  }
}

export async function loadWordSubstitution(source: ModelSource): Promise<WordSubstitution> {
  const [sharedModels, synonyms] = await Promise.all([loadSharedModels(source), source('synonyms')]);
  return new WordSubstitution(sharedModels, new Thesaurus(synonyms));
}
