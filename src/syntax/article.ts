const SILENT_H = /^(?:hour|honest|hono|heir)/;
const INITIAL_SEMIVOWEL = /^(?:eu|ewe|u[bcfklrstv][aeiou]|uni(?![mn]|d[el])|unani|once|one(?!r)|ouija)/;
const LETTER_NAME_WITH_VOWEL = /^[AEFHILMNORSX](?:[A-Z]{0,2}\b|[-\d])/;
const NUMBER_WITH_VOWEL = /^(?:8|1[18](?:\d\d)?(?:,\d{3})*(?!\d))/;

/** The indefinite article before `word`, chosen by sound: "an hour", "a useful", "an MRI", "an 18-month". */
export function selectArticle(word: string): 'a' | 'an' {
  if (LETTER_NAME_WITH_VOWEL.test(word) || NUMBER_WITH_VOWEL.test(word) || /^x-/i.test(word)) return 'an';
  if (/^U(?:[A-Z]{1,3}\b|-)/.test(word)) return 'a';
  const key = word.toLowerCase().normalize('NFD');
  return SILENT_H.test(key) || (/^[aeiou]/.test(key) && !INITIAL_SEMIVOWEL.test(key)) ? 'an' : 'a';
}
