// Fails if browser code uses a feature that one of the oldest supported browsers lacks, by MDN's compatibility data.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';
import { MIN_APP_VERSIONS, MIN_EXTENSION_VERSIONS } from '../../src/delivery/browser-versions.ts';
import { createWordSet } from '../../src/text/word-set.ts';
import { findScriptFeatures, listUnsupportedNames } from './script-features.ts';
import { findStyleFeatures } from './style-features.ts';
import { findUnsupportedBrowsers } from './support.ts';

/** Features that may be missing, by the reason. */
const EXEMPT_FEATURES = {
  polyfilled: 'HTMLElement.showPopover HTMLElement.hidePopover HTMLElement.togglePopover :popover-open',
  menusAreCentredInstead: 'anchor-name position-anchor position-area position-try-fallbacks',
  cosmetic: `break-after field-sizing forced-color-adjust overflow-anchor scrollbar-color scrollbar-gutter
    scrollbar-width -webkit-tap-highlight-color`,
};

const listFiles = (extensions: string[]) =>
  ts.sys.readDirectory(
    '.',
    extensions,
    ['**/*.test.*'],
    ['src/app', 'src/browser', 'src/extension', 'workers'],
  );

const { options } = ts.parseJsonConfigFileContent(
  JSON.parse(readFileSync('tsconfig.json', 'utf8')),
  ts.sys,
  '.',
);
const program = ts.createProgram(listFiles(['.ts', '.tsx']), options);
const names = listUnsupportedNames(program, MIN_APP_VERSIONS);
const uses = [
  ...program
    .getSourceFiles()
    .filter(({ isDeclarationFile, fileName }) => !isDeclarationFile && !fileName.includes('node_modules'))
    .flatMap((file) => findScriptFeatures(program, file, names)),
  ...listFiles(['.css']).flatMap((file) => findStyleFeatures(readFileSync(file, 'utf8'), file)),
];

const exemptNames = createWordSet(Object.values(EXEMPT_FEATURES).join(' '));
for (const use of uses.filter(({ name }) => !exemptNames.has(name.split(': ')[0]))) {
  const versions = use.file.includes('src/extension/') ? MIN_EXTENSION_VERSIONS : MIN_APP_VERSIONS;
  const browsers = findUnsupportedBrowsers(use, versions);
  if (browsers.length === 0) continue;
  console.error(
    `${relative('.', use.file)}:${use.line}: ${use.name} is not supported in ${browsers.join(', ')}`,
  );
  process.exitCode = 1;
}
if (process.exitCode)
  console.error('Avoid these features, or add them to EXEMPT_FEATURES in tools/compatibility/main.ts.');
