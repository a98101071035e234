import type { ReactNode } from 'react';

/** A focusable scroll container for content that cannot wrap, so that the page does not overflow. */
export const ScrollRegion = ({ label, children }: { label: string; children: ReactNode }) => (
  <div className="scroller" role="group" aria-label={label} tabIndex={0}>
    {children}
  </div>
);
