/* Usage: tsx tools/scripts/pack-cmaps.ts DIRECTORY, where DIRECTORY is `cmaps` of the pdfjs-dist package. */
import { zipSync } from 'fflate';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const directory = process.argv[2];
const entries = readdirSync(directory).map((name) => [name, readFileSync(join(directory, name))] as const);
// A fixed `mtime` makes the archive reproducible.
const archive = zipSync(Object.fromEntries(entries), { level: 9, mtime: '2000-01-01T00:00' });
writeFileSync(new URL('../../src/documents/pdf/cmaps.zip', import.meta.url), archive);
