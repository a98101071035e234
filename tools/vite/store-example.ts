import { writeFile } from 'node:fs/promises';
import { createEngine } from '../../src/index.ts';
import { createSegmentedDocument } from '../../src/browser/segmented-document.ts';
import { OPENING_EXAMPLE } from '../../src/app/examples/examples.ts';
import type { StoredExample } from '../../src/app/examples/stored.ts';

// Runs the real engine on the opening example, so that the page has a result before its models arrive.

const engine = await createEngine();
const rulesOnly = await engine.loadSystem({ rulesOnly: false }).then(
  () => false,
  (error: Error) => {
    console.warn(`The context model did not load, so the stored example uses rules only: ${error.message}`);
    return true;
  },
);
const { text } = OPENING_EXAMPLE;
const outline = await engine.computeOutline(text);
const stored: StoredExample = { text, outline, analyses: [] };
const { sources, keys, contexts } = createSegmentedDocument(text, outline);
for (const [index, source] of sources.entries()) {
  const [analysis] = await engine.analyseSentences([source], { rulesOnly }, [contexts[index]]);
  stored.analyses.push([keys[index], analysis]);
}
await writeFile(
  new URL('../../src/app/examples/opening.generated.json', import.meta.url),
  JSON.stringify(stored),
);
