import { SegmentedControl } from '../../../components/shell/SegmentedControl.tsx';
import { useResults } from '../../../stores/results.ts';
import { mountOutputEditor, selectTool, setEditing, TOOLS, useEditing } from './editing-state.ts';
import { ReportPanel } from './ReportPanel.tsx';
import { ReviewPanel } from './ReviewPanel.tsx';
import './editing.css';

export function EditToggle() {
  const isEditing = useEditing((state) => state.isEditing);
  return (
    <button
      type="button"
      className={isEditing ? 'primary edit-toggle' : 'quiet edit-toggle'}
      onClick={() => setEditing(!isEditing)}
    >
      {isEditing ? 'Finish editing' : 'Edit and check'}
    </button>
  );
}

export const EditableText = () => (
  <div ref={mountOutputEditor} className="prose editable" role="region" aria-label="Simplified text" />
);

/** The review of suggestions and the report, which take the position of the n-best list during editing. */
export function EditingTools() {
  const tool = useEditing((state) => state.tool);
  const hasSentences = useResults(({ document }) => document.sources.length > 0);
  if (!hasSentences) return null;
  return (
    <section className="editing-tools" aria-label="Editing tools">
      <div className="editing-head">
        <SegmentedControl label="Show" values={TOOLS} value={tool} onChange={selectTool} />
        <p className="hint">You can also type anywhere in the simplified text.</p>
      </div>
      {tool === 'suggestions' ? <ReviewPanel /> : <ReportPanel />}
    </section>
  );
}
