import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { closeView } from './route.ts';

/** The sticky header of a full-page view. On mount it scrolls to the top and takes the focus. */
export function ViewBar({ title, children }: { title: string; children: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="view-bar">
      <button type="button" className="quiet back" onClick={closeView}>
        Back
      </button>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      <div className="view-actions">{children}</div>
    </div>
  );
}
