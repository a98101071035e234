import type { Notice } from '../../stores/view.ts';
import { NoticeBar } from './NoticeBar.tsx';

/** An alert. It renders nothing if `message` is empty. */
export function Problem({ message, action }: Partial<Pick<Notice, 'message' | 'action'>>) {
  return message ? <NoticeBar notice={{ message, action, isProblem: true }} /> : null;
}
