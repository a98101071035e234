import { createFileModelSource } from '../node/model-files.ts';
import { openLexicon } from '../lexicon/lexicon-file.ts';
import { Lexicon, createMemoryStore } from '../lexicon/lexicon.ts';
import { analyseSegment, type Analysis } from '../systems/plain/analyse/analysis.ts';
import type { Restructuring } from '../systems/plain/propose/plans/restructuring.ts';
import { renderCandidate } from '../systems/plain/select/candidate.ts';
import { tokenize } from '../text/tokens.ts';
import { loadPlainModels, Plain } from '../systems/plain/system.ts';
import { DEFAULT_SETTINGS, type Settings } from '../systems/simplifier.ts';
import { parseBlocks } from '../training/lexicon/blocks.ts';
import { compileLexicon } from '../training/lexicon/compile.ts';

const models = await loadPlainModels(createFileModelSource());
const { getNounClass } = openLexicon(await createFileModelSource()('lexicon'));

export const shippedPlain = new Plain(models);

/** Returns a rules-only `Plain` with only `rules`, so that a test does not depend on data/dictionary. */
export function createPlainWithRules(rules: string): Plain {
  const source = rules.replace(/^ *(?:term: (.+)|(\S.*))$/gm, (_, term, rule) =>
    term ? `${term}\n term` : `test\n rule ${rule}`,
  );
  const { blocks, errors } = parseBlocks('test.txt', source);
  if (errors.length > 0) throw new Error(errors.join('\n'));
  const lexicon = compileLexicon(blocks, { familiarity: () => 4, words: [], nounClasses: new Map() });
  return new Plain({
    ...models,
    loadContextMode: undefined,
    lexicon: new Lexicon({ ...createMemoryStore(lexicon), getNounClass }),
  });
}

export async function getOutput(
  plain: Plain,
  sentence: string,
  settings: Partial<Settings> = {},
): Promise<string> {
  const { candidates, chosen } = await plain.simplify(sentence, { ...DEFAULT_SETTINGS, ...settings });
  return candidates[chosen].text;
}

const analyseSentence = (text: string): Analysis =>
  analyseSegment(models, { text, tokens: tokenize(text), locked: [], boundaries: [] });

/** Returns the output of each restructuring that `generate` proposes for `sentence`, applied alone. */
export function renderProposals(
  generate: (analysis: Analysis) => Restructuring[],
  sentence: string,
): string[] {
  const analysis = analyseSentence(sentence);
  return generate(analysis).map((step) => renderCandidate(analysis.tree, [step], []).text);
}
