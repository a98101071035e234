import type { Analysis } from '../../engine/engine.ts';
import type { Outline } from '../../engine/outline.ts';

export interface StoredExample {
  text: string;
  outline: Outline;
  analyses: [key: string, analysis: Analysis][];
}

/** What the engine made of the opening example when the app was built, to show while the models load. */
export const STORED_EXAMPLE = Object.values(
  import.meta.glob<StoredExample>('./opening.generated.json', { eager: true, import: 'default' }),
).at(0);
