const LICENCE_LINE = /^ {2}\d+ /;
/** Matches a usage pointer to WordNet 3.1's synsets for slurs and obscenities. */
const OFFENSIVE_USE = / ;u (?:06731706|07139048) n /;

/** Returns the licence notice of a WordNet data file, which must accompany every copy. */
export const readLicence = (data: string): string =>
  data
    .split('\n')
    .filter((line) => LICENCE_LINE.test(line))
    .map((line) => line.replace(LICENCE_LINE, '').trim())
    .join('\n');

/** Returns the members of each synset in a WordNet data file, omitting offensive synsets. */
export const readSynsets = (data: string): string[][] =>
  data
    .split('\n')
    .filter((line) => line && !LICENCE_LINE.test(line) && !OFFENSIVE_USE.test(line))
    .map((line) => {
      const [, , , memberCount, ...fields] = line.split(' ');
      return Array.from({ length: parseInt(memberCount, 16) }, (_, index) =>
        fields[2 * index].replace(/\(.+/, ''),
      );
    });
