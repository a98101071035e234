import { useState } from 'react';
import { formatCount } from '../../../components/experiments/format.ts';
import { FileButton } from '../../../components/files/FileButton.tsx';
import { DialogButton } from '../../../components/shell/DialogButton.tsx';
import { NoticeBar } from '../../../components/shell/NoticeBar.tsx';
import { EvictionWarning } from '../../../components/storage/StorageNotices.tsx';
import { usePreferences } from '../../../stores/preferences.ts';
import { getErrorMessage, setNotice, type Notice } from '../../../stores/view.ts';
import { addWords } from '../../../stores/word-list.ts';
import { PartiesSection } from '../parties/Parties.tsx';
import { SECTIONS } from './sections.ts';
import { WordSection } from './WordSection.tsx';
import './my-words.css';

const EMPTY_DRAFTS = SECTIONS.map(({ fields }) => fields.map(() => ''));

const loadTransfer = () => import('./word-list-transfer.ts');
const isComplete = (draft: string[]) => draft.every((value) => value.trim() !== '');

function FileSection() {
  const hasWords = usePreferences((preferences) =>
    SECTIONS.some(({ listName }) => preferences[listName].length > 0),
  );
  const [result, setResult] = useState<Notice>();
  const showError = (error: unknown) => setResult({ message: getErrorMessage(error), isProblem: true });
  async function importFile(file: File) {
    const termCount = await (await loadTransfer()).importWordList(file);
    setResult({ message: `Added ${formatCount(termCount, 'word')} from ${file.name}.` });
  }
  return (
    <section>
      <div className="chips word-file">
        <FileButton
          extensions={['.csv', '.tsv', '.txt']}
          onFiles={([file]) => file && void importFile(file).catch(showError)}
        >
          Import a list
        </FileButton>
        <button
          type="button"
          onClick={() => void loadTransfer().then(({ exportWordList }) => exportWordList(), showError)}
        >
          Export my words
        </button>
        <span className="hint">A CSV file, which you can share or open in a spreadsheet.</span>
      </div>
      <div aria-live="polite">{result && <NoticeBar notice={result} />}</div>
      {hasWords && <EvictionWarning subject="your words" advice="Export any long list." />}
    </section>
  );
}

export function MyWordsButton() {
  // The drafts outlive the dialog's content, so closing it loses no typing.
  const [drafts, setDrafts] = useState(EMPTY_DRAFTS);
  const setDraft = (index: number, draft: string[]) => setDrafts((current) => current.with(index, draft));

  function submitDraft(index: number) {
    addWords(SECTIONS[index].createEntries(drafts[index].map((value) => value.trim())));
    setDraft(index, EMPTY_DRAFTS[index]);
  }
  function submitAllDrafts() {
    for (const [index, draft] of drafts.entries()) {
      const typedText = draft.join('').trim();
      if (isComplete(draft)) submitDraft(index);
      else if (typedText)
        setNotice({ message: `“${typedText}” is not in My words yet. Fill in the box beside it to add it.` });
    }
  }

  return (
    <DialogButton title="My words" onClose={submitAllDrafts}>
      {SECTIONS.map((section, index) => (
        <WordSection
          key={section.listName}
          section={section}
          draft={drafts[index]}
          onDraftChange={(draft) => setDraft(index, draft)}
          onSubmit={() => submitDraft(index)}
        />
      ))}
      <FileSection />
      <PartiesSection />
    </DialogButton>
  );
}
