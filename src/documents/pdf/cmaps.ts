import { unzipSync } from 'fflate';

/** Adobe's predefined CMaps in the binary format of PDF.js, packed by tools/scripts/pack-cmaps.ts. */
const ARCHIVE_URL = new URL('./cmaps.zip', import.meta.url);

async function loadArchive(): Promise<Uint8Array> {
  // eslint-disable-next-line no-restricted-globals -- Only Node has a `file:` URL, and its `fetch` cannot read one.
  if (ARCHIVE_URL.protocol === 'file:') return process.getBuiltinModule('node:fs').readFileSync(ARCHIVE_URL);
  const response = await fetch(ARCHIVE_URL);
  if (!response.ok) throw new Error(`The CMap archive did not load: status=${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The `BinaryDataFactory` of PDF.js. It serves CMaps only, since text needs no font or image decoder. */
export class CMapFactory {
  private archive?: Promise<Uint8Array>;

  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    if (kind !== 'cMapUrl') throw new Error(`Unsupported PDF resource: kind=${kind}, filename=${filename}`);
    const archive = await (this.archive ??= loadArchive());
    const [content] = Object.values(unzipSync(archive, { filter: ({ name }) => name === filename }));
    if (!content) throw new Error(`Unknown CMap: filename=${filename}`);
    return content;
  }
}
