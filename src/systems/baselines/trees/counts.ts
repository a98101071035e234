import { toNarrowestArray, type UnsignedArray } from '../../../models/columns.ts';
import { openContainer, packContainer, type Bytes } from '../../../models/container.ts';

/** The counts of one context. `total` includes pruned and unnamed outcomes. */
interface Row {
  total: number;
  outcomes: Map<string, number>;
}

/** Counts of outcomes by context. Both are strings, so the model is independent of other models' word ids. */
export class Counts {
  readonly rows = new Map<string, Row>();

  /** Without an outcome, only the context is counted. */
  add(context: string, outcome: string | undefined, count = 1): void {
    let row = this.rows.get(context);
    if (!row) this.rows.set(context, (row = { total: 0, outcomes: new Map() }));
    row.total += count;
    if (outcome !== undefined) row.outcomes.set(outcome, (row.outcomes.get(outcome) ?? 0) + count);
  }

  /** Returns P(`outcome` | `context`), smoothed towards `prior` with `strength` pseudo-observations. */
  getProbability(context: string, outcome: string, prior: number, strength: number): number {
    const row = this.rows.get(context);
    return row ? ((row.outcomes.get(outcome) ?? 0) + strength * prior) / (row.total + strength) : prior;
  }

  getOutcomes(context: string): string[] {
    return [...(this.rows.get(context)?.outcomes.keys() ?? [])];
  }

  /** Removes outcomes with a count below `minCount` or a relative frequency below `minRatio`, then empty contexts. */
  prune(minCount: number, minRatio = 0): this {
    for (const [context, { total, outcomes }] of this.rows) {
      for (const [outcome, count] of outcomes)
        if (count < Math.max(minCount, minRatio * total)) outcomes.delete(outcome);
      if (outcomes.size === 0) this.rows.delete(context);
    }
    return this;
  }
}

/** The metadata of every tree-based model. */
export interface TreeMetadata {
  weights: readonly number[];
  /** Words of the model's outcomes that the vocabulary capitalises, but that are written in lower case outside names. */
  commonWords?: readonly string[];
}

/** Named tables of counts, and metadata such as weights. */
export interface CountModel<Name extends string, Facts> {
  tables: Record<Name, Counts>;
  facts: Facts;
}

/** `text` has a line for each row: table, context, then outcomes, with tabs between. `counts` has their numbers. */
type CountArrays = { text: Uint8Array; counts: UnsignedArray };

/** Expected counts are fractions, and are stored in tenths. */
const COUNT_SCALE = 10;

export function packCounts(kind: string, { tables, facts }: CountModel<string, unknown>): Bytes {
  const lines: string[] = [];
  const counts: number[] = [];
  for (const [name, { rows }] of Object.entries(tables)) {
    for (const [context, { total, outcomes }] of [...rows].sort(([a], [b]) => (a < b ? -1 : 1))) {
      lines.push([name, context, ...outcomes.keys()].join('\t'));
      counts.push(...[total, ...outcomes.values()].map((count) => Math.round(count * COUNT_SCALE)));
    }
  }
  const arrays = { text: new TextEncoder().encode(lines.join('\n')), counts: toNarrowestArray(counts) };
  return packContainer<CountArrays>({ kind, facts, arrays });
}

export const createEmptyTables = <Name extends string>(names: readonly Name[]): Record<Name, Counts> =>
  Object.fromEntries(names.map((name) => [name, new Counts()])) as Record<Name, Counts>;

export function openCounts<Name extends string, Facts>(
  container: Bytes,
  kind: string,
  names: readonly Name[],
): CountModel<Name, Facts> {
  const { facts, arrays } = openContainer<Facts, CountArrays>(container, kind);
  const tables = createEmptyTables(names);
  let readIndex = 0;
  const readCount = () => arrays.counts[readIndex++] / COUNT_SCALE;
  for (const line of new TextDecoder().decode(arrays.text).split('\n').filter(Boolean)) {
    const [name, context, ...outcomes] = line.split('\t');
    tables[name as Name].rows.set(context, {
      total: readCount(),
      outcomes: new Map(outcomes.map((outcome) => [outcome, readCount()])),
    });
  }
  return { tables, facts };
}
