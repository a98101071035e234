import { create } from 'zustand';
import { DEFAULT_SYSTEM, type SystemName } from '../../systems/registry.ts';
import type { Span } from '../../text/span.ts';
import type { SentenceInfo } from '../choices/formatting.ts';
import { onClearEverything } from '../storage/clearing.ts';

export interface Notice {
  message: string;
  isProblem?: boolean;
  action?: { label: string; run(): void };
}

/** The change, suggestion or hard word whose card is open. `span` is in the source, and `offset` in the displayed output. */
export type Card = { sentence: SentenceInfo; span: Span; anchor: HTMLElement } & (
  { kind: 'change' | 'suggestion' } | { kind: 'word'; word: string }
);

/** State that is never persisted. */
interface View {
  system: SystemName;
  /** The offset of the cursor or the selected sentence. `undefined` until the reader selects one in a new text. */
  selectedOffset: number | undefined;
  /** The rendered span of the text, which is analysed first. */
  viewport: Span;
  /** Whether analysis of the sentences outside the viewport is paused. */
  isPaused: boolean;
  card: Card | undefined;
  notice: Notice | undefined;
  /** Incremented by "Clear everything". It keys the editor, whose undo history is thereby discarded. */
  clearCount: number;
}

export const useView = create<View>(() => ({
  system: DEFAULT_SYSTEM,
  selectedOffset: undefined,
  viewport: { start: 0, end: 0 },
  isPaused: false,
  card: undefined,
  notice: undefined,
  clearCount: 0,
}));

export const setNotice = (notice: Notice | undefined): void => useView.setState({ notice });
export const reportProblem = (message: string): void => setNotice({ message, isProblem: true });
export const getErrorMessage = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export const selectSystem = (system: SystemName): void => useView.setState({ system });
export const setSelectedOffset = (selectedOffset: number): void => useView.setState({ selectedOffset });
export const setViewport = (viewport: Span): void => useView.setState({ viewport });
export const setPaused = (isPaused: boolean): void => useView.setState({ isPaused });
export const openCard = (card: Card): void => useView.setState({ card });
export const closeCard = (): void => useView.setState({ card: undefined });

/** Resets the state that belongs to one text. */
export const resetView = (): void =>
  useView.setState({ selectedOffset: undefined, isPaused: false, card: undefined, notice: undefined });

onClearEverything(() => {
  resetView();
  useView.setState(({ clearCount }) => ({ clearCount: clearCount + 1 }));
});
