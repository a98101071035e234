import { create } from 'zustand';
import {
  addInlineGlosses,
  getResults,
  getVisibleSentence,
} from '../../../components/document/displayed-results.ts';
import { useReadingOptions } from '../../../stores/reading.ts';
import { useResults } from '../../../stores/results.ts';
import { useSession } from '../../../stores/session.ts';
import { reportProblem } from '../../../stores/view.ts';
import { selectSentence } from '../alignment.ts';
import { rankVoices } from './voices.ts';

const NO_VOICE_MESSAGE =
  'This device has no English voice of its own. Plainsay does not use online voices, because they would send your text away.';
const SPEECH_FAILED_MESSAGE = 'The voice stopped before the end. Try again.';
const SPEECH_RATES = { slow: 0.75, normal: 1, fast: 1.3 };

const synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;

interface PlayerState {
  isPlaying: boolean;
  /** The sentence that is being spoken, or at which playback is paused. */
  sentenceIndex: number | undefined;
  /** Best first. */
  voices: SpeechSynthesisVoice[];
}

export const usePlayer = create<PlayerState>(() => ({
  isPlaying: false,
  sentenceIndex: undefined,
  voices: [],
}));

/** Retained, since Chromium drops the events of an utterance that has been garbage-collected. */
let currentUtterance: SpeechSynthesisUtterance | undefined;
let speaksGlosses = () => false;

const updateVoices = () =>
  usePlayer.setState({ voices: rankVoices(synthesis?.getVoices() ?? [], navigator.languages) });

/** Returns the voice with `voiceUri`, or else the best one. */
export const selectVoice = (
  voices: readonly SpeechSynthesisVoice[],
  voiceUri: string | undefined,
): SpeechSynthesisVoice | undefined =>
  voices.find(({ voiceURI }) => voiceUri !== undefined && voiceURI === voiceUri) ?? voices.at(0);

function cancelUtterance(): void {
  if (!currentUtterance) return;
  currentUtterance = undefined;
  synthesis?.cancel();
}

/** Playback resumes at the start of the sentence, since `speechSynthesis.pause` does not work on Android. */
export function pausePlayback(): void {
  cancelUtterance();
  usePlayer.setState({ isPlaying: false });
}

export function stopPlayback(): void {
  pausePlayback();
  usePlayer.setState({ sentenceIndex: undefined });
}

function failPlayback(message: string): void {
  pausePlayback();
  reportProblem(message);
}

/** Speaks the current sentence. If it is pending, the next publication of results calls this again. */
function speakCurrentSentence(): void {
  const { isPlaying, sentenceIndex, voices } = usePlayer.getState();
  if (!isPlaying || sentenceIndex === undefined || currentUtterance) return;
  const { document, engine } = useResults.getState();
  const { voiceUri, speechSpeed } = useReadingOptions.getState();
  const voice = selectVoice(voices, voiceUri);
  if (!voice) return failPlayback(NO_VOICE_MESSAGE);
  const sourceResults = getResults(document, sentenceIndex + 1);
  if (!sourceResults[sentenceIndex] && engine.name !== 'failed') return;
  const results = speaksGlosses() ? addInlineGlosses({ document, results: sourceResults }) : sourceResults;
  if (sentenceIndex >= results.length) return stopPlayback();
  const utterance = new SpeechSynthesisUtterance(getVisibleSentence({ document, results }, sentenceIndex));
  currentUtterance = Object.assign(utterance, { voice, lang: voice.lang, rate: SPEECH_RATES[speechSpeed] });
  utterance.onend = () => {
    if (currentUtterance !== utterance) return;
    currentUtterance = undefined;
    playFrom(sentenceIndex + 1);
  };
  utterance.onerror = () => currentUtterance === utterance && failPlayback(SPEECH_FAILED_MESSAGE);
  synthesis?.speak(utterance);
}

/** Reads from the sentence at `sentenceIndex` to the end, selecting each sentence in turn. */
export function playFrom(sentenceIndex: number): void {
  if (sentenceIndex >= useResults.getState().document.sources.length) return stopPlayback();
  cancelUtterance();
  if (usePlayer.getState().voices.length === 0) updateVoices();
  if (usePlayer.getState().voices.length === 0) return failPlayback(NO_VOICE_MESSAGE);
  selectSentence(sentenceIndex);
  usePlayer.setState({ isPlaying: true, sentenceIndex });
  speakCurrentSentence();
}

/** Connects the player to a view, in which `hasInlineGlosses` tells whether glosses are shown. Returns a cleanup function. */
export function attachPlayer(hasInlineGlosses: () => boolean): () => void {
  speaksGlosses = hasInlineGlosses;
  // Browsers start to list their voices only when first asked.
  updateVoices();
  const controller = new AbortController();
  synthesis?.addEventListener?.('voiceschanged', updateVoices, { signal: controller.signal });
  addEventListener('pagehide', stopPlayback, { signal: controller.signal });
  const disposers = [
    useResults.subscribe(speakCurrentSentence),
    useSession.subscribe(({ text }, previous) => text !== previous.text && stopPlayback()),
    useReadingOptions.subscribe(({ voiceUri, speechSpeed }, previous) => {
      if (voiceUri === previous.voiceUri && speechSpeed === previous.speechSpeed) return;
      cancelUtterance();
      speakCurrentSentence();
    }),
  ];
  return () => {
    controller.abort();
    disposers.forEach((dispose) => dispose());
    stopPlayback();
  };
}
