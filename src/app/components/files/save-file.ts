/** Long enough for the browser to start the download. */
const OBJECT_URL_LIFETIME_MS = 60_000;

export function saveFile(content: BlobPart, fileName: string, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
}
