import { SYSTEMS } from '../../../systems/registry.ts';
import { RESEARCH_WARNING } from '../../components/print/sheet-notes.ts';
import { NoticeBar } from '../../components/shell/NoticeBar.tsx';
import { setNotice, useView } from '../../stores/view.ts';
import { EngineProblem } from './PaneStatus.tsx';

export function Notices() {
  const notice = useView((view) => view.notice);
  const system = SYSTEMS[useView((view) => view.system)];
  return (
    <>
      <div aria-live="polite">
        {system.research && (
          <p className="notice">
            <span>
              <b>{RESEARCH_WARNING}</b> {system.description}
            </span>
          </p>
        )}
      </div>
      {/* It cannot be dismissed, so it must not stay over the text. */}
      <EngineProblem />
      <div className="sticky-notices" aria-live="polite">
        {notice && <NoticeBar notice={notice} onDismiss={() => setNotice(undefined)} />}
      </div>
    </>
  );
}
