import type { Notice } from '../../stores/view.ts';

export function NoticeBar({ notice, onDismiss }: { notice: Notice; onDismiss?(): void }) {
  return (
    <p
      className={notice.isProblem ? 'notice problem' : 'notice'}
      role={notice.isProblem ? 'alert' : undefined}
    >
      <span>{notice.message}</span>
      {notice.action && (
        <button type="button" onClick={notice.action.run}>
          {notice.action.label}
        </button>
      )}
      {onDismiss && (
        <button type="button" className="quiet" onClick={onDismiss}>
          Dismiss
        </button>
      )}
    </p>
  );
}
