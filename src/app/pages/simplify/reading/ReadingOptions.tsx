import { useId } from 'react';
import { SYSTEMS } from '../../../../systems/registry.ts';
import { SegmentedControl } from '../../../components/shell/SegmentedControl.tsx';
import { setTextSize, setTheme, TEXT_SIZES, THEMES, usePreferences } from '../../../stores/preferences.ts';
import {
  setReadingOptions,
  SPACINGS,
  SPEECH_SPEEDS,
  TYPEFACES,
  useReadingOptions,
} from '../../../stores/reading.ts';
import { useView } from '../../../stores/view.ts';
import { selectVoice, usePlayer } from '../speech/player.ts';
import { TargetPicker } from '../TargetPicker.tsx';

function VoicePicker() {
  const voices = usePlayer((player) => player.voices);
  const selected = useReadingOptions(({ voiceUri }) => selectVoice(voices, voiceUri));
  if (voices.length < 2) return null;
  return (
    <label className="field">
      <span>Voice</span>
      <select
        value={selected?.voiceURI}
        onChange={({ target }) => setReadingOptions({ voiceUri: target.value })}
      >
        {voices.map(({ voiceURI, name }, index) => (
          <option key={index} value={voiceURI}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A popover and not a dialog, so that the text stays visible while it changes. */
export function ReadingOptions() {
  const popoverId = useId();
  const { textSize, theme } = usePreferences();
  const options = useReadingOptions();
  const isResearch = useView(({ system }) => SYSTEMS[system].research);
  return (
    <>
      <button type="button" className="quiet reading-options-opener" popoverTarget={popoverId}>
        Options
      </button>
      <div
        id={popoverId}
        popover="auto"
        className="export-choices reading-options"
        role="group"
        aria-label="Options"
      >
        <SegmentedControl label="Text size" values={TEXT_SIZES} value={textSize} onChange={setTextSize} />
        <SegmentedControl
          label="Spacing"
          values={SPACINGS}
          value={options.spacing}
          onChange={(spacing) => setReadingOptions({ spacing })}
        />
        <SegmentedControl
          label="Letters"
          values={TYPEFACES}
          value={options.typeface}
          onChange={(typeface) => setReadingOptions({ typeface })}
        />
        <SegmentedControl label="Theme" values={THEMES} value={theme} onChange={setTheme} />
        <hr />
        {!isResearch && <TargetPicker />}
        <label className="switch">
          <input
            type="checkbox"
            checked={options.hasInlineGlosses}
            onChange={({ target }) => setReadingOptions({ hasInlineGlosses: target.checked })}
          />
          Explain hard words in the text
        </label>
        <hr />
        <SegmentedControl
          label="Speech"
          values={SPEECH_SPEEDS}
          value={options.speechSpeed}
          onChange={(speechSpeed) => setReadingOptions({ speechSpeed })}
        />
        <VoicePicker />
      </div>
    </>
  );
}
