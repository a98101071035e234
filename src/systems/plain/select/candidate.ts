import type { Tree } from '../../../syntax/tree.ts';
import { fillWithCopies, renderPieces, type Change, type Piece } from '../../../text/pieces.ts';
import { capitalise } from '../../../text/tokens.ts';
import type { Candidate } from '../../simplifier.ts';
import type { TranslationOption } from '../decode/translation-options.ts';
import { convertToPiece } from '../edits.ts';
import type { Plan } from '../propose/plans/restructuring.ts';

/** Returns the text, pieces and changes that result from applying `plan` and the decoder's options. */
export function renderCandidate(
  tree: Tree,
  plan: Plan,
  options: readonly TranslationOption[],
): Pick<Candidate, 'text' | 'pieces' | 'changes'> {
  const changes: Change[] = plan.map(({ kind, reason }) => ({ kind, reason }));
  const replacements: Piece[] = plan.flatMap(({ edits }, change) =>
    edits.map((edit) => ({ ...convertToPiece(tree, edit), change })),
  );
  const splitByCapitalisedToken = new Map(
    plan.flatMap((step, change) => step.capitalisedTokens.map((token) => [token, change] as const)),
  );

  for (const { edits, ...change } of options.flatMap((option) => option.changes)) {
    const pieces = edits.map((edit) => convertToPiece(tree, edit));
    // The substitution takes over the capital of a new sentence, and stays a change of its own.
    if (splitByCapitalisedToken.delete(edits[0].start)) pieces[0].text = capitalise(pieces[0].text ?? '');
    replacements.push(...pieces.map((piece) => ({ ...piece, change: changes.length })));
    changes.push(change);
  }
  for (const [token, change] of splitByCapitalisedToken) {
    const { start, end, key, text } = tree.tokens[token];
    if (key === text && /^\p{Ll}/u.test(key))
      replacements.push({ start, end, text: capitalise(tree.source.slice(start, end)), change });
  }
  replacements.sort((a, b) => a.start - b.start || a.end - b.end);
  // Adjacent pieces may both include the space between them.
  replacements.forEach(
    (piece, index) => (piece.start = Math.max(piece.start, replacements[index - 1]?.end ?? 0)),
  );
  const pieces = fillWithCopies(tree.source.length, replacements);
  return { text: renderPieces(tree.source, pieces), pieces, changes };
}
