import { StoredData } from '../storage/StoredData.tsx';
import { setTextSize, setTheme, TEXT_SIZES, THEMES, usePreferences } from '../../stores/preferences.ts';
import { DialogButton } from './DialogButton.tsx';
import { SegmentedControl } from './SegmentedControl.tsx';

export function SettingsButton() {
  const { theme, textSize } = usePreferences();
  return (
    <DialogButton title="Settings">
      <section>
        <h3>Appearance</h3>
        <SegmentedControl label="Theme" values={THEMES} value={theme} onChange={setTheme} />
        <SegmentedControl label="Text size" values={TEXT_SIZES} value={textSize} onChange={setTextSize} />
      </section>
      <section>
        <h3>Privacy</h3>
        <p className="hint">Plainsay does all its work on this device. Your text is never sent anywhere.</p>
        <StoredData />
      </section>
    </DialogButton>
  );
}
