import type { ModelSource } from '../../registry.ts';
import type { Settings, Simplification, Simplifier } from '../../simplifier.ts';
import { listCandidates } from '../trees/candidates.ts';
import { createUneditedResult } from '../../unedited.ts';
import { openCounts } from '../trees/counts.ts';
import { loadSharedModels, SentenceTree, type SharedModels } from '../trees/sentence-tree.ts';
import { ChoiceTree } from './choices.ts';
import { FEATURE_NAMES, QG_KIND, TABLES, type Grammar } from './grammar.ts';
import { Program } from './program.ts';

/** Two solutions can yield the same text, so this many are generated beyond `listSize`. */
const EXTRA_SOLUTION_COUNT = 4;

/** Woodsend and Lapata's quasi-synchronous grammar with integer programming (EMNLP 2011). */
export class QgIlp implements Simplifier {
  readonly featureNames = FEATURE_NAMES;
  private readonly commonWords: ReadonlySet<string>;

  constructor(
    private readonly sharedModels: SharedModels,
    private readonly grammar: Grammar,
  ) {
    this.commonWords = new Set(grammar.facts.commonWords);
  }

  async simplify(text: string, { listSize }: Settings): Promise<Simplification> {
    const tree = SentenceTree.parse(text, this.sharedModels, this.commonWords);
    if (!tree) return createUneditedResult(text, FEATURE_NAMES);
    const items = new ChoiceTree(this.grammar, tree).getItems(tree.root);
    const program = new Program(this.grammar.facts, tree, items);
    return listCandidates(
      tree.sentence,
      program.generateSolutions(listSize + EXTRA_SOLUTION_COUNT),
      listSize,
    );
  }
}

export async function loadQgIlp(source: ModelSource): Promise<QgIlp> {
  const [sharedModels, container] = await Promise.all([loadSharedModels(source), source('qg-ilp')]);
  return new QgIlp(sharedModels, openCounts(container, QG_KIND, TABLES));
}
