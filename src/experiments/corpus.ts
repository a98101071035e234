import { inferLineContext } from '../documents/sentences/context.ts';
import type { Engine } from '../engine/engine.ts';
import type { Example } from '../metrics/examples.ts';
import type { SystemName } from '../systems/registry.ts';

export interface Corpus {
  /** Never empty. Either all have references or none has. */
  examples: Example[];
  /** The label of the first reference in result tables. */
  referenceLabel: string;
  /** Outputs of external systems, one per example. */
  others: { label: string; outputs: string[] }[];
}

/** `fraction` is the progress of `stage`, from 0 to 1. */
export type OnProgress = (stage: string, fraction: number) => void;

/** The output of `system` with the default settings, so that results do not depend on the reader's preferences. */
export async function getDefaultOutput(engine: Engine, system: SystemName, source: string): Promise<string> {
  const { candidates, chosen } = await engine.simplifySentence(
    source,
    { system, rulesOnly: false },
    inferLineContext(source),
  );
  return candidates[chosen].text;
}
