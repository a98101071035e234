import { describe, expect, it } from 'vitest';
import { buildParallelTable, extractVersions, readParallelTable, setColumnRole } from './parallel-table.ts';

const CELLS = {
  hard: ['We purchased a house.', 'Numerous people reside here.', 'The race commenced at noon.'],
  easy: ['We bought a house.', 'Many people live here.', 'The race started at noon.'],
  system: ['We got a house.', 'Numerous people live here.', 'The race began at noon.'],
  corpus: ['Wikipedia', 'Wikipedia', 'Wikipedia'],
  site: ['Wikipedia', 'BBC News, 4 May', 'https://example.org/race'],
  title: ['House', 'People', 'Race'],
  id: ['1', '2', '3'],
  note: ['A good one.', '', 'Too easy.'],
};

/** Formats a table of the `CELLS` columns in `keys`, below the rows in `head`. */
const formatTable = (head, keys) =>
  [
    head,
    ...[0, 1, 2].map((row) =>
      keys
        .split(' ')
        .map((key) => CELLS[key][row])
        .join('\t'),
    ),
  ].join('\n');
const getRoles = ({ columns }) => columns.map(({ role }) => role).join(' ');
const read = (head, keys) => readParallelTable(formatTable(head, keys), 'set.tsv');

describe('column roles', () => {
  it.each([
    ['Source\tSentence\tSimple', 'corpus hard easy', 'ignored source reference'],
    ['Source\tComplex\tSimple', 'site hard easy', 'ignored source reference'],
    ['Source\tSimple', 'hard easy', 'source reference'],
    ['Original\tReference\tSimplified', 'hard easy system', 'source reference output'],
    ['Original\tSimple (GPT-4)\tSimple', 'hard system easy', 'source output reference'],
    ['Original\tHuman\tOur system', 'hard easy system', 'source reference output'],
    ['Original\tRef 1\tRef 2', 'hard easy system', 'source reference reference'],
    ['Original\tSimple\tMine', 'hard easy system', 'source reference output'],
    ['Source\tAnna\tNotes', 'hard easy note', 'source reference ignored'],
    ['Input\tOutput', 'hard easy', 'source reference'],
    ['No.\tEasy\tText', 'id easy hard', 'ignored reference source'],
    ['The sentence in the book\tWhat my class wrote', 'hard easy', 'source reference'],
    ['', 'id title hard easy system', 'ignored ignored source reference reference'],
    ['', 'hard easy corpus', 'source reference ignored'],
  ])('are inferred under the header %j for %s', (head, keys, expectedRoles) => {
    const table = read(head, keys);
    expect(getRoles(table)).toBe(expectedRoles);
    expect(extractVersions(table).map(({ source }) => source)).toEqual(CELLS.hard);
  });

  it('are inferred for a list of words', () => {
    const text = '1\tverb\tcommence\tstart\n2\tverb\tpurchase\tbuy';
    expect(getRoles(readParallelTable(text, 'set.tsv'))).toBe('ignored ignored source reference');
  });

  it('keep one source when they are changed', () => {
    const table = read('', 'id hard easy');
    expect(getRoles(setColumnRole(table, 2, 'source'))).toBe('ignored reference source');
    expect(getRoles(setColumnRole(table, 1, 'reference'))).toBe('ignored reference source');
    expect(getRoles(setColumnRole(table, 0, 'source'))).toBe('source ignored reference');
    expect(() => extractVersions(setColumnRole(table, 1, 'ignored'))).toThrow(
      'choose the column of the original',
    );
    expect(() => extractVersions(setColumnRole(table, 2, 'output'))).toThrow('choose a column of simpler');
  });
});

describe('headings', () => {
  it('are skipped between sentences, and their lines are reported', () => {
    const table = readParallelTable(
      `${formatTable('Week 1', 'hard easy')}\n${formatTable('Week 2', 'hard easy')}`,
      'a',
    );
    expect(table.skippedLines).toEqual([1, 5]);
    expect(table.body).toHaveLength(6);
  });

  it('can be read as data, and data as headings', () => {
    const { rows } = read('Go away\tGo', 'hard easy');
    expect(buildParallelTable(rows, 'set.tsv').body).toHaveLength(3);
    expect(buildParallelTable(rows, 'set.tsv', false).body).toHaveLength(4);
    expect(buildParallelTable(rows.slice(1), 'set.tsv', true).body).toHaveLength(2);
  });
});

it('numbers columns as the file does, counting empty ones', () => {
  expect(readParallelTable('\tA b.\t\tA.', 'set.tsv').columns.map(({ index }) => index)).toEqual([1, 3]);
});
