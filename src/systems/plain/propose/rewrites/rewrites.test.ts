import { describe, expect, test } from 'vitest';
import { renderProposals } from '../../../../testing/plain.ts';
import { REWRITE_GENERATORS } from './index.ts';

describe('REWRITE_GENERATORS', () => {
  test.each([
    ['passive', 'The form must be signed by the tenant.', 'The tenant must sign the form.'],
    ['passive', 'The forms are not checked by the office.', 'The office does not check the forms.'],
    ['passive', 'Your claim has been approved by us.', 'We have approved your claim.'],
    ['passive', 'They were picked up by a nurse.', 'A nurse picked them up.'],
    ['passive', 'The letter was sent to you by the council.', 'The council sent the letter to you.'],
    ['passive', 'You are required by law to reply.', 'The law requires you to reply.'],
    ['passive', 'It is agreed by the parties that rent is due.', 'The parties agree that rent is due.'],
    [
      'passive',
      'Asthma is often caused by a reaction to house dust.',
      'A reaction to house dust often causes asthma.',
    ],
    ['passive-reduced', 'We keep the details provided by you.', 'We keep the details that you provide.'],
    ['light-verb', 'She made an application for a permit.', 'She applied for a permit.'],
    ['light-verb', 'We will carry out an assessment of your needs.', 'We will assess your needs.'],
    ['light-verb', 'The panel gives consideration to each case.', 'The panel considers each case.'],
    ['light-passive', 'Payment of the fees is made in advance.', 'The fees are paid in advance.'],
    [
      'noun-to-gerund',
      'You pay for the collection and disposal of waste.',
      'You pay for collecting and disposing of waste.',
    ],
    [
      'noun-to-clause',
      'Upon receipt of your form, a decision follows.',
      'When your form is received, a decision follows.',
    ],
    ['noun-to-clause', 'Return the keys on expiry of the lease.', 'Return the keys when the lease ends.'],
    ['noun-to-clause', 'Ring the bell on your arrival.', 'Ring the bell when you arrive.'],
    ['empty-opening', 'It should be noted that the office is closed.', 'The office is closed.'],
    ['extraposition', 'It is necessary for you to sign the form.', 'You need to sign the form.'],
    ['extraposition', 'It is not necessary for the tenant to attend.', 'The tenant does not need to attend.'],
    ['existential', 'There are many people who need help.', 'Many people need help.'],
  ])('%s rewrites "%s"', (pattern, sentence, expected) => {
    expect(renderProposals(REWRITE_GENERATORS[pattern], sentence)).toContain(expected);
  });

  test.each([
    'The form must be returned by 5 May.',
    'The form must be sent by post.',
    'No fee may be charged by the lender.',
    'The form was signed by the tenant and returned to the office.',
    'She is in receipt of a pension.',
    'The form was signed.',
  ])('proposes nothing for "%s"', (sentence) => {
    expect(
      Object.values(REWRITE_GENERATORS).flatMap((generate) => renderProposals(generate, sentence)),
    ).toEqual([]);
  });
});
