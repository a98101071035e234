import { describe, expect, test } from 'vitest';
import { renderProposals } from '../../../../testing/plain.ts';
import { LIST_GENERATORS } from './index.ts';

describe('LIST_GENERATORS', () => {
  test.each([
    [
      'list-nouns',
      'When you come to the office you must bring a recent gas bill, a letter from your landlord and your birth certificate.',
      'When you come to the office you must bring:\n- a recent gas bill\n- a letter from your landlord, and\n- your birth certificate.',
    ],
    [
      'list-verbs',
      'During the tenancy you must keep the garden tidy, report any damage to the office, and pay the rent on time.',
      'During the tenancy you must:\n- keep the garden tidy\n- report any damage to the office, and\n- pay the rent on time.',
    ],
    [
      'list-phrases',
      'We use the details that you give us to check your identity, to work out your bill or to answer your questions.',
      'We use the details that you give us:\n- to check your identity\n- to work out your bill, or\n- to answer your questions.',
    ],
    [
      'list-clauses',
      'The council can end the agreement if the rent is late, the property is empty, or the tenant has broken the law.',
      'The council can end the agreement if:\n- the rent is late\n- the property is empty, or\n- the tenant has broken the law.',
    ],
    [
      'list-semicolons',
      'Common signs of the disease include: pain in the hands, feet and legs; a high fever; and/or a red rash.',
      'Common signs of the disease include:\n- pain in the hands, feet and legs\n- a high fever, and/or\n- a red rash.',
    ],
    [
      'list-enumerated',
      'At any time the company may (a) change the terms of the trial, (b) suspend your account, or (c) cancel the offer.',
      'At any time the company may:\n- (a) change the terms of the trial\n- (b) suspend your account, or\n- (c) cancel the offer.',
    ],
    [
      'list-leading-conditions',
      'If you change your address, start a new job or leave the country for a month, you must tell the office.',
      'You must tell the office if you:\n- change your address\n- start a new job, or\n- leave the country for a month.',
    ],
    [
      'list-subjects',
      'Damage from floods, loss of business income, legal costs and normal wear are not covered by the policy.',
      'The following are not covered by the policy:\n- damage from floods\n- loss of business income\n- legal costs, and\n- normal wear.',
    ],
    [
      'list-before-adjunct',
      'You must send us a recent gas bill, a letter from your landlord and a bank statement within 14 days.',
      'Within 14 days, you must send us:\n- a recent gas bill\n- a letter from your landlord, and\n- a bank statement.',
    ],
  ])('%s lists its series', (pattern, sentence, expected) => {
    expect(renderProposals(LIST_GENERATORS[pattern], sentence)).toContain(expected);
  });

  test.each([
    ['a short sentence', 'Bring a pen, a ruler and a pencil.'],
    [
      'a shared object',
      'Under the terms of this licence you may not copy, sell, rent, lend or change any part of the software.',
    ],
    [
      'a question',
      'When you came to the office did you bring a recent gas bill, a letter from your landlord and your passport?',
    ],
    [
      'references to clauses',
      'The duties of the tenant that are set out in paragraph (a) and in paragraph (b) of this section end when the tenancy ends.',
    ],
    [
      'a quotation',
      'The notice on the door said "you must bring a recent gas bill, a letter from your landlord and your birth certificate".',
    ],
  ])('proposes no list for %s', (_, sentence) => {
    expect(Object.values(LIST_GENERATORS).flatMap((generate) => renderProposals(generate, sentence))).toEqual(
      [],
    );
  });
});
