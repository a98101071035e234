import { create } from 'zustand';
import { onClearEverything } from '../../../storage/clearing.ts';
import { OutputEditor } from './output-editor.ts';

export const TOOLS = ['suggestions', 'report'] as const;

interface EditingState {
  /** Whether the simplified pane is an editor, with the editing tools below it. */
  isEditing: boolean;
  tool: (typeof TOOLS)[number];
  editor: OutputEditor | undefined;
}

export const useEditing = create<EditingState>(() => ({
  isEditing: false,
  tool: 'suggestions',
  editor: undefined,
}));

export const setEditing = (isEditing: boolean): void => useEditing.setState({ isEditing });
export const selectTool = (tool: EditingState['tool']): void => useEditing.setState({ tool });
onClearEverything(() => setEditing(false));

/** A ref callback that mounts the editor of the simplified text. */
export function mountOutputEditor(parent: HTMLElement | null): (() => void) | undefined {
  if (!parent) return undefined;
  const editor = new OutputEditor(parent);
  useEditing.setState({ editor });
  return () => {
    useEditing.setState({ editor: undefined });
    editor.destroy();
  };
}
