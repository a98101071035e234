import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import './presenting.css';

/** Presenter mode, which the How it works and Train pages share. Not persisted. */
export const usePresenting = create(() => ({ isPresenting: false }));
export const setPresenting = (isPresenting: boolean): void => usePresenting.setState({ isPresenting });

/** Returns whether presenter mode is on, and applies its styles while the calling page is mounted. */
export function usePresenterMode(): boolean {
  const { isPresenting } = usePresenting();
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-presenting', isPresenting);
    return () => document.documentElement.removeAttribute('data-presenting');
  }, [isPresenting]);
  return isPresenting;
}
