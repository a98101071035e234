const LINK_ONLY = /^https?:\/\/\S+$/i;
/** Chrome shares a selection in quotation marks, followed by a link to it that has a text fragment. */
const LINKED_SELECTION = /^["“]([^]*)["”]\s+https?:\/\/[^\s#]+#[^\s:]*:~:\S+$/i;

/** Returns the text to simplify from the text of a share. Error messages are written for the reader. */
export function extractSharedText(sharedText: string): string {
  const text = sharedText.trim();
  if (text === '') throw new Error('There was no text in what you shared.');
  if (LINK_ONLY.test(text))
    throw new Error(
      'You shared a link, and Plainsay does not open links. Select the text on that page, and share that.',
    );
  return LINKED_SELECTION.exec(text)?.[1] ?? text;
}
