import { useEffect } from 'react';
import { retryOffline, useOffline, watchStorage, type OfflineStage } from './offline.ts';
import { applyUpdate } from './registration.ts';
import './storage.css';

function describeStage(stage: OfflineStage): string {
  switch (stage.name) {
    case 'idle':
    case 'superseded':
      return '';
    case 'storing':
      return 'Saving offline…';
    case 'ready':
      return 'Ready offline';
    case 'failed':
      return `Not saved for offline use. ${stage.errorMessage}`;
    case 'cleared':
      return 'Not saved for offline use.';
    case 'unsupported':
      return 'Online only';
  }
}

export function OfflineStatus() {
  const { stage, hasUpdate } = useOffline();
  useEffect(watchStorage, []);
  return (
    <div className="offline-status" data-stage={stage.name}>
      <span role="status" aria-label={stage.name === 'ready' ? describeStage(stage) : undefined}>
        {describeStage(stage)}
      </span>
      {stage.name === 'storing' && <progress aria-label="Saved so far" value={stage.progress} />}
      {(stage.name === 'failed' || stage.name === 'cleared') && (
        <button type="button" onClick={retryOffline}>
          {stage.name === 'failed' ? 'Retry saving' : 'Save for offline use'}
        </button>
      )}
      <span aria-live="polite">{hasUpdate && 'A new version is ready.'}</span>
      {hasUpdate && (
        <button type="button" onClick={() => void applyUpdate()}>
          Update now
        </button>
      )}
    </div>
  );
}
