import { withTimeout } from '../../../../browser/cache/timeout.ts';
import { ONE_FILE_MESSAGE, readFile } from '../../../components/files/read-file.ts';
import { isExample } from '../../../examples/examples.ts';
import { findRegistration } from '../../../offline/registration.ts';
import { SHARE_ID_PARAMETER, type ShareClaim, type SharedContent } from '../../../offline/share-target.ts';
import { useSession } from '../../../stores/session.ts';
import { getErrorMessage, reportProblem, setNotice } from '../../../stores/view.ts';
import { replaceText } from '../editor.ts';
import { extractSharedText } from './shared-text.ts';

const TIMEOUT_MS = 30_000;
const SHARE_LOST_MESSAGE = 'What you shared did not arrive. Share it again, or paste it.';

async function claimShare(shareId: string): Promise<SharedContent> {
  const worker = (await findRegistration())?.active;
  if (!worker) throw new Error(SHARE_LOST_MESSAGE);
  const { port1, port2 } = new MessageChannel();
  const content = await new Promise<SharedContent | undefined>((resolve) => {
    port1.onmessage = (event: MessageEvent<SharedContent | undefined>) => resolve(event.data);
    worker.postMessage({ shareId } satisfies ShareClaim, [port2]);
  });
  port1.close();
  if (!content) throw new Error(SHARE_LOST_MESSAGE);
  return content;
}

/** Opens the text or file that was shared with the app, if the URL has a share ID. */
export async function receiveShare(): Promise<void> {
  const [path, query] = location.hash.split('?');
  const shareId = new URLSearchParams(query).get(SHARE_ID_PARAMETER);
  if (!shareId) return;
  history.replaceState(history.state, '', path);
  // Otherwise the example could be taken for the shared text.
  if (isExample(useSession.getState().text)) replaceText('');
  setNotice({ message: 'Opening what you shared…' });
  try {
    const { text, files } = await withTimeout(claimShare(shareId), TIMEOUT_MS, SHARE_LOST_MESSAGE);
    if (files.length > 1) throw new Error(ONE_FILE_MESSAGE);
    const opened =
      files.length === 1 ? await readFile(files[0]) : { text: extractSharedText(text), file: undefined };
    replaceText(opened.text, opened.file);
  } catch (error) {
    reportProblem(getErrorMessage(error));
  }
}
