import { useEffect } from 'react';
import { findSentenceIndex } from '../../../../browser/segmented-document.ts';
import { useResults } from '../../../stores/results.ts';
import { useView } from '../../../stores/view.ts';
import { revealSelected } from '../alignment.ts';
import { attachPlayer, playFrom, stopPlayback, usePlayer } from './player.ts';

const playFromSelection = () =>
  playFrom(findSentenceIndex(useResults.getState().document, useView.getState().selectedOffset ?? 0));

/** The simplified pane's button. It reads from the top, or on from the sentence that the reader selected. */
export function ReadAloud() {
  const { isPlaying, sentenceIndex } = usePlayer();
  useEffect(() => attachPlayer(() => false), []);
  useEffect(() => {
    if (sentenceIndex !== undefined) revealSelected();
  }, [sentenceIndex]);
  return (
    <button type="button" className="quiet read-aloud" onClick={isPlaying ? stopPlayback : playFromSelection}>
      {isPlaying ? 'Stop reading' : 'Read aloud'}
    </button>
  );
}
