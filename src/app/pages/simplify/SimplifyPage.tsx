import { useEffect, useState } from 'react';
import { SYSTEMS } from '../../../systems/registry.ts';
import { MAX_PLAIN_SENTENCE_WORDS } from '../../../engine/review.ts';
import { EXAMPLES } from '../../examples/examples.ts';
import { ExportMenu } from '../../components/files/ExportMenu.tsx';
import { OpenFile } from '../../components/files/OpenFile.tsx';
import { MAX_FULLY_RENDERED_LENGTH } from '../../components/document/row-virtualizer.ts';
import { useSession } from '../../stores/session.ts';
import { closeCard, reportProblem, useView } from '../../stores/view.ts';
import { sideBySideQuery } from './alignment.ts';
import { CandidateList } from './CandidateList.tsx';
import { ChangeCard } from './ChangeCard.tsx';
import { ChoiceHistory } from './ChoiceHistory.tsx';
import { useEditing } from './editing/editing-state.ts';
import { EditableText, EditingTools, EditToggle } from './editing/EditingTools.tsx';
import { mountEditor, openFileText, replaceText } from './editor.ts';
import { prepareExport } from './export-document.ts';
import { Notices } from './Notices.tsx';
import { ReadabilitySummary, Progress } from './PaneStatus.tsx';
import { preserveScrollHeight } from './scroll-height.ts';
import { ReadAloud } from './speech/ReadAloud.tsx';
import { SimplifiedText } from './SimplifiedText.tsx';
import { SuggestionCard } from './SuggestionCard.tsx';
import { Toolbar } from './Toolbar.tsx';
import { HandoutButton, ReadingViewButton } from './views/ViewButtons.tsx';
import { WordCard } from './WordCard.tsx';
import './simplify.css';
import './marks.css';
import './cards.css';
import './candidates.css';

const mountEditorRef = (element: HTMLElement | null) => (element ? mountEditor(element) : undefined);

function OriginalPane() {
  const clearCount = useView((view) => view.clearCount);
  return (
    <div className="pane">
      <div className="pane-head">
        <h2>Original</h2>
        <button type="button" className="quiet examples-opener" popoverTarget="examples">
          Examples
        </button>
        <div id="examples" popover="auto" className="export-choices examples">
          {EXAMPLES.map(({ title, text }) => (
            <button
              key={title}
              type="button"
              className="quiet"
              popoverTarget="examples"
              onClick={() => replaceText(text)}
            >
              {title}
            </button>
          ))}
        </div>
        <OpenFile onOpen={openFileText} onError={reportProblem} />
        <button type="button" className="quiet" onClick={() => replaceText('')}>
          Clear
        </button>
      </div>
      <div key={clearCount} ref={mountEditorRef} className="prose original" />
      <div className="pane-foot">
        <ReadabilitySummary of="before" />
      </div>
    </div>
  );
}

function SimplifiedPane() {
  const isEmpty = useSession(({ text }) => text === '');
  const isEditing = useEditing((state) => state.isEditing) && !isEmpty;
  return (
    <div className="pane">
      <div className="pane-head">
        <h2>Simplified</h2>
        {!isEmpty && <EditToggle />}
        <ReadingViewButton />
        <ReadAloud />
        <ExportMenu getDocument={prepareExport} printLabel="Print side by side">
          <HandoutButton />
        </ExportMenu>
      </div>
      {isEmpty ? (
        <p className="prose empty">The easier version will appear here.</p>
      ) : (
        !isEditing && (
          <button
            type="button"
            className="skip-link"
            onClick={() => document.getElementById('list-toggle')?.focus()}
          >
            Skip past the text
          </button>
        )
      )}
      {isEditing ? <EditableText /> : <SimplifiedText />}
      <div className="pane-foot">
        <ReadabilitySummary of="after" />
        <Progress />
        <ChoiceHistory />
      </div>
    </div>
  );
}

function OpenCard() {
  const card = useView((view) => view.card);
  // The card's anchor does not outlive the page.
  useEffect(() => closeCard, []);
  if (!card) return null;
  if (card.kind === 'suggestion') return <SuggestionCard card={card} />;
  return card.kind === 'word' ? <WordCard card={card} /> : <ChangeCard card={card} />;
}

/** A text up to this many characters leaves enough of the viewport for all ten rows of the list. */
const MAX_SHORT_TEXT_LENGTH = 450;

/** While `isHidden`, only the original pane and the toolbar stay mounted. */
export function SimplifyPage({ isHidden }: { isHidden: boolean }) {
  const [isListOpen, setIsListOpen] = useState(sideBySideQuery.matches);
  const isShort = useSession(({ text }) => text.length <= MAX_SHORT_TEXT_LENGTH);
  const isLong = useSession(({ text }) => text.length > MAX_FULLY_RENDERED_LENGTH);
  const isResearch = useView(({ system }) => SYSTEMS[system].research);
  useEffect(preserveScrollHeight, []);
  const isEditing = useEditing((state) => state.isEditing);
  const listLayout = isShort || isResearch || isEditing ? 'whole' : 'top';
  return (
    <div
      className="simplify"
      hidden={isHidden}
      data-long={isLong || undefined}
      data-list={isListOpen || isEditing ? listLayout : undefined}
    >
      <div className="desk">
        <div className="page-head">
          <div className="page-title">
            <h1>Simplify</h1>
            <p className="hint">Paste hard English. It stays on your device.</p>
          </div>
          <Toolbar />
        </div>
        {!isHidden && <Notices />}
        <div className="panes">
          <OriginalPane />
          {!isHidden && <SimplifiedPane />}
        </div>
      </div>
      <div className="footnotes hint">
        <p>A reading grade is only a rough guide: it counts syllables and words, not ideas.</p>
        <p className="legend">
          <span>
            Select a <span className="changed">change</span> or a <span className="hard">hard word</span> for
            more.
          </span>
          <span>
            <span className="long" role="img" aria-label="Long" /> is over {MAX_PLAIN_SENTENCE_WORDS} words.
          </span>
        </p>
      </div>
      {!isHidden && isEditing && <EditingTools />}
      {!isHidden && !isEditing && (
        <CandidateList isOpen={isListOpen} onToggle={() => setIsListOpen(!isListOpen)} />
      )}
      <OpenCard />
    </div>
  );
}
