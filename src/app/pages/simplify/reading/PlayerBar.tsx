import { useEffect } from 'react';
import { useReadingOptions } from '../../../stores/reading.ts';
import { attachPlayer, pausePlayback, playFrom, stopPlayback, usePlayer } from '../speech/player.ts';
import { findFirstVisibleSentence } from './scrolling.ts';

/** On a 16 × 16 grid. */
const ICON_PATHS = {
  play: 'M4 2v12l10-6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  stop: 'M3 3h10v10H3z',
  previous: 'M2 3h2v10H2zM14 3v10L5 8z',
  next: 'M12 3h2v10h-2zM2 3v10l9-5z',
};

const Icon = ({ name }: { name: keyof typeof ICON_PATHS }) => (
  <svg viewBox="0 0 16 16" aria-hidden="true">
    <path d={ICON_PATHS[name]} />
  </svg>
);

/** The read-aloud controls. All but the last appear with playback. */
export function PlayerBar() {
  const { isPlaying, sentenceIndex } = usePlayer();
  useEffect(() => attachPlayer(() => useReadingOptions.getState().hasInlineGlosses), []);
  // The focused button is removed when playback stops.
  useEffect(
    () =>
      usePlayer.subscribe((state) => {
        if (state.sentenceIndex === undefined && document.activeElement?.closest('.player-bar'))
          document.querySelector<HTMLElement>('.player-bar .primary')?.focus();
      }),
    [],
  );

  const renderButton = (name: keyof typeof ICON_PATHS, label: string, onClick: (index: number) => void) =>
    sentenceIndex !== undefined && (
      <button
        type="button"
        className="quiet"
        aria-label={label}
        title={label}
        onClick={() => onClick(sentenceIndex)}
      >
        <Icon name={name} />
      </button>
    );
  const idleLabel = sentenceIndex === undefined ? 'Read aloud' : 'Continue';
  return (
    <div className="player-bar" role="group" aria-label="Reading aloud">
      {renderButton('previous', 'Previous sentence', (index) => playFrom(Math.max(0, index - 1)))}
      {renderButton('next', 'Next sentence', (index) => playFrom(index + 1))}
      {renderButton('stop', 'Stop reading', stopPlayback)}
      <button
        type="button"
        className="primary"
        onClick={() => (isPlaying ? pausePlayback() : playFrom(sentenceIndex ?? findFirstVisibleSentence()))}
      >
        <Icon name={isPlaying ? 'pause' : 'play'} />
        {isPlaying ? 'Pause' : idleLabel}
      </button>
    </div>
  );
}
