import type { Document, Run, TextEdit, WriteOptions } from '../model.ts';
import { BulletList } from './bullets.ts';
import { EditPlan } from './edit-plan.ts';
import { WordPackage, type Part } from './package.ts';
import { PartSerializer } from './serializer.ts';
import { splitEdits } from './split-edits.ts';
import { findElementAt } from './xml.ts';

/** Returns a generator of annotation ids that no element of `parts` uses. */
function createIdAllocator(parts: Part[]): () => number {
  const usedIds = new Set(parts.flatMap(({ xml }) => xml.match(/(?<=:id=["'])\d+/g) ?? []));
  let id = 0;
  return () => {
    while (usedIds.has(String(++id)));
    return id;
  };
}

/** Splices `edits` into the XML of `source`. Only the runs and paragraph marks that they touch are rewritten. */
export function writeDocx(
  source: Uint8Array,
  document: Document,
  edits: readonly TextEdit[],
  { trackChanges = true }: WriteOptions = {},
): Uint8Array {
  const effectiveEdits = splitEdits(document, edits);
  if (effectiveEdits.length === 0) return source;
  const wordPackage = new WordPackage(source);
  const partNames = new Set(
    document.blocks.flatMap(({ runs }) => runs.flatMap((run) => run.source?.part ?? [])),
  );
  const parts = [...partNames].flatMap((name) => wordPackage.readPart(name) ?? []);

  const plan = new EditPlan(document, ({ source: range }: Run) => {
    const part = parts.find(({ name }) => name === range?.part);
    const element = part && range && findElementAt(part.root, range.start);
    if (!element || element.end !== range?.end)
      throw new Error(
        `The document was not read from this source: part=${range?.part}, start=${range?.start}`,
      );
    return element;
  });
  for (const edit of effectiveEdits) plan.addEdit(edit);

  const allocateId = createIdAllocator(parts);
  const xmlByName = new Map<string, string>();
  let bulletList: BulletList | undefined;
  const getBulletList = () => (bulletList ??= new BulletList(wordPackage, wordPackage.readMainPart()));
  for (const part of parts) {
    const xml = new PartSerializer(part, plan, trackChanges, allocateId, getBulletList).serializePart();
    if (xml !== part.xml) xmlByName.set(part.name, xml);
  }
  for (const [name, xml] of bulletList?.buildParts() ?? []) xmlByName.set(name, xml);
  return wordPackage.replaceParts(xmlByName);
}
