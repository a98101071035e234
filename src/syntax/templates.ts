import { createWordSet } from '../text/word-set.ts';
import { hashText } from './hashing.ts';
import { COLUMN, COLUMN_COUNT, type TokenFeatureMatrix } from './feature-matrix.ts';

/** Each of a template's term indices occupies one byte of a 32-bit integer. */
const MAX_PARTS = 4;
/** Added to each value, so that a value of zero has a non-zero hash. */
const OFFSET = 0x3c6ef372;

/**
 * Extracts hashed features. A template such as `head.word+child.tag+distance` conjoins matrix columns, at the rows in
 * `rowNames`, with the values in `valueNames`. Callers fill `rows` and `values` in the same order. Each term is hashed
 * once, and a feature is the sum of its terms.
 */
export class FeatureTemplates {
  readonly rows: Int32Array;
  readonly values: Int32Array;
  /** The hash of each value, then of each cell that a template reads, then a zero to pad short templates. */
  private readonly terms: Int32Array;
  private readonly factors: Int32Array;
  /** An index into `rows` in the second byte, and a column index in the first. */
  private readonly sources: Int32Array;
  private readonly parts: Int32Array;
  private readonly features: Int32Array;

  constructor(spec: { rowNames: string; valueNames?: string; templates: string }) {
    const rowNames = [...createWordSet(spec.rowNames)];
    const measures = spec.valueNames ? [...createWordSet(spec.valueNames)] : [];
    const templates = [...createWordSet(spec.templates)].map((template) => template.split('+'));
    const cells = [...new Set(templates.flat().filter((part) => part.includes('.')))];
    const names = [...measures, ...cells, 'always'];
    const getIndex = (list: string[], name: string) => {
      if (!list.includes(name)) throw new Error(`Unknown name in feature template: "${name}".`);
      return list.indexOf(name);
    };
    this.rows = new Int32Array(rowNames.length);
    this.values = new Int32Array(measures.length);
    this.terms = new Int32Array(names.length);
    this.factors = Int32Array.from(names, (name) => hashText(name) | 1);
    this.sources = Int32Array.from(cells, (cell) => {
      const [rowName, column] = cell.split('.');
      return (getIndex(rowNames, rowName) << 8) | getIndex(Object.keys(COLUMN), column);
    });
    this.parts = Int32Array.from(templates, (parts) => {
      if (parts.length > MAX_PARTS)
        throw new Error(`Feature template ${parts.join('+')} has more than ${MAX_PARTS} parts.`);
      let bytes = 0;
      for (let index = 0; index < MAX_PARTS; index++)
        bytes |= getIndex(names, parts[index] ?? 'always') << (8 * index);
      return bytes;
    });
    this.features = new Int32Array(templates.length);
  }

  /** The next call overwrites the result. */
  extract({ cells }: TokenFeatureMatrix): Int32Array {
    const { rows, values, terms, factors, sources, parts, features } = this;
    const measures = values.length;
    for (let index = 0; index < measures; index++)
      terms[index] = Math.imul(values[index] + OFFSET, factors[index]);
    for (let cell = 0, index = measures, count = sources.length; cell < count; cell++, index++) {
      const source = sources[cell];
      const value = cells[(Math.imul(rows[source >> 8], COLUMN_COUNT) + (source & 255)) | 0];
      terms[index] = Math.imul(value + OFFSET, factors[index]);
    }
    for (let index = 0, count = parts.length; index < count; index++) {
      const bytes = parts[index];
      const sum =
        (terms[bytes & 255] + terms[(bytes >> 8) & 255] + terms[(bytes >> 16) & 255] + terms[bytes >>> 24]) |
        0;
      features[index] = Math.imul(sum ^ (sum >>> 15), 0x85ebca6b);
    }
    return features;
  }
}
