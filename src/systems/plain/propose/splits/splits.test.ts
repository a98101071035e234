import { describe, expect, it } from 'vitest';
import { renderProposals } from '../../../../testing/plain.ts';
import { SPLIT_GENERATORS } from './index.ts';

/** "[old|new]" marks each edit. */
const getSource = (marked) => marked.replace(/\[([^[|]*)\|[^[\]]*\]/g, '$1');
const getExpected = (marked) => marked.replace(/\[[^[|]*\|([^[\]]*)\]/g, '$1');

describe('split generators', () => {
  it.each([
    [
      'clause',
      'If the parcel is lost, we will send a new one[, and|. In that case,] you will not be charged.',
    ],
    ['clause', 'The gate was locked[;|.] [the|The] dog stayed in the garden.'],
    ['sharedWords', 'We may close your account[ and|. We may also] delete your files.'],
    ['sharedWords', 'You must not copy the software[ or|. You must not] sell it to anyone.'],
    ['sharedWords', 'She said that the road was shut[ and|. She also said] that the school would close.'],
    ['sharedWords', 'We collect your name[ as well as|. We also collect] your home address.'],
    ['link', 'The council closed the road[ in order to|. This was to] repair the bridge.'],
    ['link', 'The owner may refuse the offer[, in which case|. In that case,] the sale ends.'],
    ['proviso', 'You must pay the fee every month[|. This applies] unless you live abroad.'],
    ['proviso', 'We keep no copy of your files[,|. This applies] except where the law requires it.'],
    [
      'examples',
      'The fee covers all costs[, including but not limited to|. This includes, but is not limited to,] postage.',
    ],
    ['leadingClause', '[Since the|The] river has flooded the road[,|. So] the bus takes another route.'],
    ['relative', 'The patients joined a program[ that|. This program] lasted for six weeks.'],
    ['prepositionalRelative', 'The farm has forty cows[, some|. Some] of [which|these] are very old.'],
    ['reducedRelative', 'The town has two bridges[,|. These were] built by the same firm.'],
    ['presentParticiple', 'The mayor closed the park[, saying|. The mayor said] that it was not safe.'],
    ['absolutePhrase', 'The storm hit the coast[, with prices|. Prices] [rising|rose] in every shop.'],
    ['subjectAside', 'The old mills[, which|] were built in 1790[,|. They] will open in May.'],
    [
      'movedAside',
      'We keep your records[ (including your name and your home address)|] for a year[|. These include your name and your home address].',
    ],
  ])('%s: %s', (pattern, marked) =>
    expect(renderProposals(SPLIT_GENERATORS[pattern], getSource(marked))).toContain(getExpected(marked)),
  );

  it.each([
    ['sharedWords', 'You may copy the software or sell it to anyone.'],
    ['sharedWords', 'No tenant may keep a dog and park a van in the yard.'],
    ['clause', 'He wrote, “The road was closed, but the children walked to school.”'],
  ])('%s proposes nothing for: %s', (pattern, sentence) =>
    expect(renderProposals(SPLIT_GENERATORS[pattern], sentence)).toEqual([]),
  );
});
