import { openView } from './route.ts';

export function ReadingViewButton() {
  return (
    <button type="button" className="quiet reading-opener" onClick={() => openView('reading')}>
      Reading view
    </button>
  );
}

export function HandoutButton() {
  return (
    <button type="button" className="quiet" onClick={() => openView('handout')}>
      Make a handout
    </button>
  );
}
