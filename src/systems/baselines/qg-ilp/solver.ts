import { bisector } from 'd3-array';
import { MAX_SPLITS } from '../trees/split-sites.ts';

/** The best score that is attainable with at most 0, 1, and so on up to `MAX_SPLITS` splits. */
type ScoreBounds = readonly number[];

/** A binary variable. Selecting it requires selecting exactly one variable of each of its `groups`. */
export interface Variable {
  score: number;
  wordCount: number;
  splitCount: number;
  groups: readonly Group[];
  /** The bounds of this variable together with its descendants. */
  scoreBounds: ScoreBounds;
  maxWordCount: number;
}

/** Mutually exclusive variables, and the best bounds of any of them. */
export interface Group {
  variables: readonly Variable[];
  scoreBounds: ScoreBounds;
  maxWordCount: number;
}

/** A linked list of undecided groups, with the bounds of all of them together. */
interface Agenda {
  group: Group;
  rest: Agenda | undefined;
  scoreBounds: ScoreBounds;
}

/** A node of the branch-and-bound tree: `variable` and the variables of its ancestors are selected. */
interface Branch {
  parent: Branch | undefined;
  variable: Variable;
  /** The undecided groups, other than those of `variable`. */
  agenda: Agenda | undefined;
  /** The sums over the ancestors' variables. */
  score: number;
  splitCount: number;
  /** Upper bounds for any solution below this node. */
  scoreBound: number;
  maxWordCount: number;
}

/** Bounds the search by count, not time, so that every machine gives the same result. */
const MAX_EXPANDED_BRANCHES = 20_000;
const ZERO_BOUNDS: ScoreBounds = Array.from({ length: MAX_SPLITS + 1 }, () => 0);
const bisectBranches = bisector((branch: Branch) => branch.scoreBound);

/** Returns the best sum of two independent parts that share at most `splitCount` splits. */
function computeJointBound(first: ScoreBounds, second: ScoreBounds, splitCount: number): number {
  let best = -Infinity;
  for (let count = 0; count <= splitCount; count++)
    best = Math.max(best, first[count] + second[splitCount - count]);
  return best;
}

const combineBounds = (first: ScoreBounds, second: ScoreBounds): ScoreBounds =>
  first.map((_, splitCount) => computeJointBound(first, second, splitCount));

export function createVariable(
  score: number,
  wordCount: number,
  splitCount: number,
  groups: readonly Group[],
): Variable {
  let scoreBounds: ScoreBounds = ZERO_BOUNDS.map((_, allowedCount) =>
    allowedCount < splitCount ? -Infinity : score,
  );
  let maxWordCount = wordCount;
  for (const group of groups) {
    scoreBounds = combineBounds(scoreBounds, group.scoreBounds);
    maxWordCount += group.maxWordCount;
  }
  return { score, wordCount, splitCount, groups, scoreBounds, maxWordCount };
}

export const createGroup = (variables: readonly Variable[]): Group => ({
  variables,
  scoreBounds: ZERO_BOUNDS.map((_, splitCount) =>
    variables.reduce((best, { scoreBounds }) => Math.max(best, scoreBounds[splitCount]), -Infinity),
  ),
  maxWordCount: variables.reduce((most, { maxWordCount }) => Math.max(most, maxWordCount), 0),
});

/**
 * Yields the solutions that select `root`, best first, by best-first branch and bound. A solution has at least
 * `minWordCount` words and at most `MAX_SPLITS` splits. Without the word constraint the program is a tree, whose
 * optimum dynamic programming gives exactly, and that relaxation is the bound.
 */
export function* enumerateSolutions(root: Variable, minWordCount: number): Generator<Set<Variable>> {
  const { maxWordCount } = root;
  if (maxWordCount < minWordCount) return;
  /** In ascending order of `scoreBound`. */
  const queue: Branch[] = [
    {
      parent: undefined,
      variable: root,
      agenda: undefined,
      score: 0,
      splitCount: 0,
      scoreBound: 0,
      maxWordCount,
    },
  ];
  for (let expandedCount = 0; expandedCount < MAX_EXPANDED_BRANCHES; expandedCount++) {
    const branch = queue.pop();
    if (!branch) return;
    const { variable } = branch;
    let { agenda } = branch;
    for (const group of variable.groups)
      agenda = {
        group,
        rest: agenda,
        scoreBounds: combineBounds(group.scoreBounds, agenda?.scoreBounds ?? ZERO_BOUNDS),
      };
    if (!agenda) {
      const selected = new Set<Variable>();
      for (let node: Branch | undefined = branch; node; node = node.parent) selected.add(node.variable);
      yield selected;
      continue;
    }

    const { group, rest } = agenda;
    const score = branch.score + variable.score;
    const splitCount = branch.splitCount + variable.splitCount;
    // Of branches with equal bounds the last inserted is expanded first, so a tie goes to the earlier variable.
    for (const next of group.variables.toReversed()) {
      const scoreBound =
        score +
        computeJointBound(next.scoreBounds, rest?.scoreBounds ?? ZERO_BOUNDS, MAX_SPLITS - splitCount);
      const maxWordCount = branch.maxWordCount - group.maxWordCount + next.maxWordCount;
      if (scoreBound === -Infinity || maxWordCount < minWordCount) continue;
      const child = {
        parent: branch,
        variable: next,
        agenda: rest,
        score,
        splitCount,
        scoreBound,
        maxWordCount,
      };
      queue.splice(bisectBranches.right(queue, scoreBound), 0, child);
    }
  }
}
