import { rollups, sort, sum } from 'd3-array';
import type { PartyRole } from '../../../../systems/plain/parties/mentions.ts';

const MAX_NAMES = 4;
/** A text names its parties early and often, so only this many characters are searched. */
const MAX_SEARCHED_LENGTH = 50_000;
/** A name that the text itself equates with "we" or "you" outranks this many uses of another. */
const DEFINITION_WEIGHT = 1000;

const ROLE_NOUNS: Record<PartyRole, string> = {
  writer: `council company department authority trust bank landlord school college university agency board committee
    office practice surgery hospital clinic employer insurer lender provider supplier seller licensor association
    society commission ministry government firm charity library`,
  reader: `tenant customer applicant claimant patient employee user client member student pupil parent resident
    borrower buyer purchaser licensee subscriber policyholder leaseholder cardholder taxpayer participant candidate
    guest passenger consumer occupier hirer contractor`,
};
const NAME = String.raw`\p{Lu}[\p{L}&-]+(?: (?:\p{Lu}[\p{L}&-]+|&)){0,4}`;
const ORGANISATION = new RegExp(
  String.raw`\b(?:\p{Lu}[\p{L}&-]+ ){1,4}(?:Council|Trust|Bank|School|College|University|Hospital|Surgery|Association|Limited|Ltd|Inc|LLC|plc)\b`,
  'gu',
);

const createDefinitionPattern = (pronoun: string) =>
  new RegExp(String.raw`(${NAME}),? \([^()]{0,40}?["“‘'](?:${pronoun}),?["”’']`, 'gu');

/** Returns the names that `text` most likely uses for the party in `role`, likeliest first. */
export function findLikelyNames(fullText: string, role: PartyRole): string[] {
  const text = fullText.slice(0, MAX_SEARCHED_LENGTH).replace(/\s+/g, ' ');
  const nouns = ROLE_NOUNS[role].split(/\s+/).join('|');
  const uses = [
    ...Array.from(
      text.matchAll(new RegExp(String.raw`\b(the )?(${nouns})\b`, 'gi')),
      ({ 0: match, 1: article, 2: noun, index }) => {
        // A contract uses a capital in place of the article. A capitalised neighbour makes it part of another name.
        const isDefinedTerm =
          /^\p{Lu}/u.test(noun) &&
          /(?:^|[^\p{L}]\p{Ll}+|[.,;]) $/u.test(` ${text.slice(Math.max(index - 30, 0), index)}`);
        const isInName = /^ \p{Lu}/u.test(text.slice(index + match.length, index + match.length + 2));
        return { name: `the ${noun}`, weight: (article || isDefinedTerm) && !isInName ? 1 : 0 };
      },
    ),
    ...Array.from(role === 'writer' ? text.matchAll(ORGANISATION) : [], ([name]) => ({ name, weight: 1 })),
    ...Array.from(
      text.matchAll(createDefinitionPattern(role === 'writer' ? '[Ww]e|[Uu]s' : '[Yy]ou')),
      ([, name]) => ({
        name,
        weight: DEFINITION_WEIGHT,
      }),
    ),
  ]
    .filter(({ weight }) => weight > 0)
    .map(({ name, weight }) => ({ name: name.replace(/^The /, 'the '), weight }));
  const totals = rollups(
    uses,
    (group) => ({ name: group[0].name, weight: sum(group, ({ weight }) => weight) }),
    ({ name }) => name.toLowerCase(),
  );
  return sort(totals, ([, { weight }]) => -weight)
    .slice(0, MAX_NAMES)
    .map(([, { name }]) => name);
}
