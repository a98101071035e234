import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it, onTestFinished } from 'vitest';
import { findScriptFeatures, listUnsupportedNames } from './script-features.ts';
import { findStyleFeatures } from './style-features.ts';
import { findUnsupportedBrowsers } from './support.ts';

const listUnsupported = (uses) =>
  uses.filter((use) => findUnsupportedBrowsers(use, { safari: '16.4' }).length > 0).map(({ name }) => name);

it('reports new globals, static members and inherited members, but not guarded calls or local names', () => {
  const directory = mkdtempSync(join(tmpdir(), 'plainsay-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const path = join(directory, 'example.ts');
  writeFileSync(
    path,
    `document.querySelector('div')?.hidePopover(); AbortSignal.any([]); requestIdleCallback(() => {}); new Highlight();
     document.body.checkVisibility?.(); ({ showPopover() {} }).showPopover(); [1].toSorted();`,
  );
  const program = ts.createProgram([path], { target: ts.ScriptTarget.ESNext, strict: true, types: [] });
  expect(
    listUnsupported(
      findScriptFeatures(
        program,
        program.getSourceFile(path),
        listUnsupportedNames(program, { safari: '16.4' }),
      ),
    ),
  ).toEqual(['HTMLElement.hidePopover', 'AbortSignal.any', 'requestIdleCallback', 'Highlight']);
});

it('reports new CSS outside @supports', () => {
  const css = `a:popover-open { color: red } @media print { b { field-sizing: content; user-select: none } }
    @supports (position-area: top) { i { position-area: top } }`;
  expect(listUnsupported(findStyleFeatures(css, 'example.css'))).toEqual([
    ':popover-open',
    'field-sizing: content',
  ]);
});
