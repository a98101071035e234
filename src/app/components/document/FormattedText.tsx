import { Fragment, type ReactNode } from 'react';
import type { StyledText } from '../../choices/formatting.ts';

/** A link is styled but not followed, since selecting its words opens their card. */
function applyStyles({ text, styles = [] }: StyledText): ReactNode {
  let node: ReactNode = text;
  if (styles.includes('code')) node = <code>{node}</code>;
  if (styles.includes('italic')) node = <em>{node}</em>;
  if (styles.includes('bold')) node = <strong>{node}</strong>;
  return styles.includes('link') ? <span className="link-text">{node}</span> : node;
}

export const FormattedText = ({ parts }: { parts: readonly StyledText[] }) =>
  parts.map((part, index) => <Fragment key={index}>{applyStyles(part)}</Fragment>);
