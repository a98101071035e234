import { Component, type ReactNode } from 'react';
import { Problem } from './Problem.tsx';

/** An error boundary that offers a reload when a page fails to load or to render. */
export class PageBoundary extends Component<{ children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Problem
        message="This page could not be shown. Your text is still here."
        action={{ label: 'Reload', run: () => location.reload() }}
      />
    );
  }
}
