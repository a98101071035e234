import type { ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  number: number;
  isCurrent: boolean;
}

/** One of a teaching page's numbered steps. */
export const StepButton = ({ number, isCurrent, children, ...button }: Props) => (
  <button type="button" className="step-name" aria-current={isCurrent ? 'step' : undefined} {...button}>
    <b>{number}</b> <span>{children}</span>
  </button>
);
