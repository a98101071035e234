import { describe, expect, it } from 'vitest';
import { extractPairs, joinParallelTexts, parsePairs } from './pairs.ts';

const PAIRS = [
  { complex: 'We commence at noon, promptly.', simple: 'We start at noon.' },
  { complex: 'She said "depart".', simple: 'She said "go".' },
];
const ROWS = PAIRS.map(({ complex, simple }) => `${complex}\t${simple}`);

describe('parsePairs', () => {
  it.each([
    ['plain rows', ROWS.join('\n')],
    ['a byte-order mark and Windows line ends', `\ufeff${ROWS.join('\r\n')}\r\n`],
    ['blank rows and empty last columns', `\n${ROWS[0]}\t\t\n\t\t\n  \n${ROWS[1]}\t\n\n`],
    ['a header', `Complex sentence\tSimple sentence\n${ROWS.join('\n')}`],
    ['titles above a header', `Our pairs.\t\nMade on\t4 May\n\nOriginal (hard)\tSimple:\n${ROWS.join('\n')}`],
    ['a title and no header', `Pairs for class 4\n${ROWS.join('\n')}`],
    ['a title further left than the table', `Pairs for class 4\n\t${ROWS.join('\n\t')}`],
    ['a repeated header', ROWS.map((row) => `complex\tsimple\n${row}`).join('\n')],
    [
      'commas',
      'Pairs, class 4\ncomplex,simple\n"We commence at noon, promptly.",We start at noon.\n"She said ""depart"".","She said ""go""."',
    ],
    ['semicolons', `sep=;\n${ROWS.join('\n').replaceAll('\t', ';')}`],
    ['a header in another language', `schwer\tleicht\n${ROWS.join('\n')}`],
    [
      'a header with the simple side first',
      `simple\tcomplex\n${PAIRS.map((pair) => `${pair.simple}\t${pair.complex}`).join('\n')}`,
    ],
    [
      'the two named columns of a wider table',
      `id\tSimple\tOriginal\tnote\n${PAIRS.map((pair, id) => `${id}\t${pair.simple}\t${pair.complex}`).join('\n')}`,
    ],
    [
      'the quoting of a spreadsheet',
      '"We commence at noon, promptly."\tWe start at noon.\n"She said ""depart""."\t"She said ""go""."',
    ],
  ])('reads %s', (_, text) => expect(parsePairs(text, 'pairs.tsv')).toEqual(PAIRS));

  it('keeps the quotation marks of a file that is not quoted', () => {
    expect(parsePairs(`"Depart now."\t"Go now."\n${ROWS[1]}`, 'pairs.tsv')[0].simple).toBe('"Go now."');
  });

  it('does not parse a first pair of short phrases as a header', () => {
    expect(parsePairs('commence\tstart\nprior to\tbefore', 'pairs.tsv')).toHaveLength(2);
  });

  it.each([
    ['One sentence, and no other.', 'pairs.tsv, line 3: there is only one column'],
    ['7\tHard words.\tEasy words.', 'pairs.tsv, line 3: there are 3 columns'],
    ['Hard words.\t', 'pairs.tsv, line 3: the simpler sentence is missing'],
    ['\tEasy words.', 'pairs.tsv, line 3: the original sentence is missing'],
  ])('reports the line number of the invalid row %j', (row, message) => {
    expect(() => parsePairs(`${ROWS[0]}\n\n${row}`, 'pairs.tsv')).toThrow(message);
  });

  it('rejects a stray tab in a wider table', () => {
    expect(() => parsePairs('id\tcomplex\tsimple\n1\tHard\twords.\tEasy words.', 'pairs.tsv')).toThrow(
      'line 2',
    );
  });

  it('does not parse an unpaired first sentence as a title', () => {
    expect(() => parsePairs(`Hard words.\t\n${ROWS[0]}`, 'pairs.tsv')).toThrow('line 1: the simpler');
  });

  it('makes a pair of each simpler version', () => {
    expect(parsePairs('Depart now.\tGo now.\tLeave now.', 'pairs.tsv').map(({ simple }) => simple)).toEqual([
      'Go now.',
      'Leave now.',
    ]);
  });

  it('rejects a file with no pairs', () => {
    expect(() => parsePairs('complex\tsimple\n', 'pairs.tsv')).toThrow('pairs.tsv has no sentence pairs');
  });
});

describe('joinParallelTexts', () => {
  const pair = (complex, simple) =>
    extractPairs(
      joinParallelTexts([
        { name: 'a.txt', text: complex },
        { name: 'b.txt', text: simple },
      ]),
    );

  it('skips lines that are blank in both files', () => {
    expect(pair('Depart.\r\n\r\nCease.\r\n\r\n', 'Go.\n\nStop.')).toEqual([
      { complex: 'Depart.', simple: 'Go.' },
      { complex: 'Cease.', simple: 'Stop.' },
    ]);
  });

  it('skips a first line of headings', () => {
    expect(pair('Original\nDepart.', 'Simple\nGo.')).toEqual([{ complex: 'Depart.', simple: 'Go.' }]);
  });

  it('rejects files with misaligned lines', () => {
    expect(() => pair('Depart.\nCease.', 'Go.')).toThrow('a.txt has 2 lines, but b.txt has 1');
    expect(() => pair('Depart.\nNow.\nCease.', 'Go.\n\nStop.')).toThrow('b.txt, line 2');
  });
});
