import { loadSettings, saveSettings } from '../../settings.ts';

const [form] = document.forms;
const status = document.querySelector('[role=status]') as HTMLElement;

void loadSettings().then(({ level, target, rulesOnly }) => {
  form.level.value = level;
  (form.elements.namedItem('target') as RadioNodeList).value = target;
  form.rulesOnly.checked = rulesOnly;
});

form.addEventListener('change', async () => {
  const data = new FormData(form);
  const settings = { level: data.get('level'), target: data.get('target'), rulesOnly: data.has('rulesOnly') };
  status.textContent = await saveSettings(settings).then(
    () => 'Saved. This will apply the next time you simplify a page.',
    () => 'Your browser did not let Plainsay save this.',
  );
});
