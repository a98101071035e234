import { useSyncExternalStore } from 'react';
import { subscribeToHash } from '../../../components/shell/hash.ts';
import { sideBySideQuery } from '../alignment.ts';

const VIEW_HASHES = { panes: '#/', reading: '#/read', handout: '#/handout' };
export type ViewName = keyof typeof VIEW_HASHES;

const getViewName = (): ViewName =>
  (['reading', 'handout'] as const).find((name) => VIEW_HASHES[name] === location.hash.split('?')[0]) ??
  'panes';

export const useViewName = (): ViewName => useSyncExternalStore(subscribeToHash, getViewName);

/** Adds a history entry, so that the browser's Back closes the view. */
export function openView(name: ViewName): void {
  if (getViewName() === name) return;
  location.hash = VIEW_HASHES[name];
  history.replaceState({ hasOpener: true }, '');
}

/** Returns to the view that opened this one, or to the panes if it was opened by its URL. */
export function closeView(): void {
  if ((history.state as { hasOpener?: boolean } | null)?.hasOpener) history.back();
  else location.replace(VIEW_HASHES.panes);
}

/** Stacked panes leave little room for a new text, so the reading view follows it. */
export function openReadingViewIfNarrow(): void {
  if (!sideBySideQuery.matches && getViewName() === 'panes') openView('reading');
}
