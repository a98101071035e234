import type { ModelSource } from '../../registry.ts';
import type { Settings, Simplification, Simplifier } from '../../simplifier.ts';
import { listCandidates } from '../trees/candidates.ts';
import { createUneditedResult } from '../../unedited.ts';
import { openCounts } from '../trees/counts.ts';
import { loadSharedModels, SentenceTree, type SharedModels } from '../trees/sentence-tree.ts';
import { ArrangementTable } from './arrangements.ts';
import { FEATURE_NAMES, TABLES, ZHU_KIND, type ZhuModel } from './model.ts';
import { Search } from './search.ts';

const MIN_BEAM_WIDTH = 10;
/** Two derivations can yield the same text, so the beam exceeds `listSize` by this much. */
const EXTRA_BEAM_WIDTH = 4;

/** Zhu, Bernhard and Gurevych's tree-based simplification model (COLING 2010). */
export class Zhu implements Simplifier {
  readonly featureNames = FEATURE_NAMES;
  private readonly commonWords: ReadonlySet<string>;
  private readonly arrangements: ArrangementTable;

  constructor(
    private readonly sharedModels: SharedModels,
    private readonly model: ZhuModel,
  ) {
    this.commonWords = new Set(model.facts.commonWords);
    this.arrangements = new ArrangementTable(model);
  }

  async simplify(text: string, { listSize }: Settings): Promise<Simplification> {
    const tree = SentenceTree.parse(text, this.sharedModels, this.commonWords);
    if (!tree) return createUneditedResult(text, FEATURE_NAMES);
    const search = new Search(
      this.model,
      this.arrangements,
      this.sharedModels.language,
      tree,
      Math.max(MIN_BEAM_WIDTH, listSize) + EXTRA_BEAM_WIDTH,
    );
    return listCandidates(tree.sentence, search.run(), listSize);
  }
}

export async function loadZhu(source: ModelSource): Promise<Zhu> {
  const [sharedModels, container] = await Promise.all([loadSharedModels(source), source('zhu')]);
  return new Zhu(sharedModels, openCounts(container, ZHU_KIND, TABLES));
}
