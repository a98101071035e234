export const STATUS_MESSAGES = {
  working: 'Making this easier to read…',
  tooLong: 'This page is too long. Restore it, select the part that you need, and try again.',
  failed: 'Plainsay stopped before it had finished. Reload the page and try again.',
};

const formatCount = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function formatSummary(
  { sentenceCount, changeCount, termCount }: Record<'sentenceCount' | 'changeCount' | 'termCount', number>,
  { isSelection, isFallback }: Record<'isSelection' | 'isFallback', boolean>,
): string {
  const subject = isSelection ? 'your selection' : 'this page';
  if (sentenceCount === 0) return `Plainsay found no text that it can change in ${subject}.`;
  const summary =
    changeCount + termCount === 0
      ? `Plainsay found nothing to change in ${subject}.`
      : `${formatCount(changeCount, 'change')} and ${formatCount(termCount, 'explained word')} in ${subject}. Tap a mark to see more.`;
  return isFallback ? `${summary} Part of Plainsay could not start, so it changed fewer words.` : summary;
}
