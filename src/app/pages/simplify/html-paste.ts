import type { EditorState, Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { callFileWorker } from '../../components/files/file-client.ts';
import { readFile } from '../../components/files/read-file.ts';
import { getEditedDocument, type OpenedFile } from '../../stores/opened-file.ts';
import { useSession } from '../../stores/session.ts';

const HAS_TABLE = /<table[\s>]/i;
const HAS_STRUCTURE = /<(?:table|h[1-6]|li)[\s>]/i;

type ReplaceDocument = (text: string, file?: OpenedFile) => void;

/** The byte-order mark overrides any `meta` charset, since clipboard text is already decoded. */
const readPastedHtml = (html: string) => readFile(new File([`\ufeff${html}`], '.html'));

async function convertToMarkdown(html: string): Promise<string> {
  const document = (await readPastedHtml(html)).file.contents?.document;
  if (!document) throw new Error('The pasted HTML has no document');
  const { bytes } = await callFileWorker((api) =>
    api.writeExport({ document, edits: [], format: 'markdown' }),
  );
  return `\n\n${new TextDecoder().decode(bytes)}\n`;
}

/**
 * Keeps the structure of pasted HTML. A paste that replaces the text opens as an HTML document, and a table pasted
 * into plain text or Markdown becomes a Markdown table. If the HTML cannot be read, its plain text is pasted.
 */
export function createHtmlPasteHandler(
  isReplacingPaste: (state: EditorState) => boolean,
  replaceDocument: ReplaceDocument,
): Extension {
  return EditorView.domEventHandlers({
    paste({ clipboardData }, view) {
      const [html, plainText] = ['text/html', 'text/plain'].map((type) => clipboardData?.getData(type) ?? '');
      const isReplacing = isReplacingPaste(view.state);
      if (isReplacing ? !HAS_STRUCTURE.test(html) : !HAS_TABLE.test(html) || getEditedDocument())
        return false;
      const insertText = (text: string) =>
        view.dispatch(view.state.replaceSelection(text), { userEvent: 'input.paste' });
      const textAtPaste = useSession.getState().text;
      const paste = isReplacing
        ? readPastedHtml(html).then(({ text, file }) =>
            // Text that was typed while the HTML was being read is not replaced.
            useSession.getState().text === textAtPaste ? replaceDocument(text, file) : insertText(text),
          )
        : convertToMarkdown(html).then(insertText);
      paste.catch(() => insertText(plainText));
      return true;
    },
  });
}
