import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { encodeCorpus } from '../../src/training/corpus/corpus.ts';
import { filterPairs } from '../../src/training/corpus/filter.ts';
import { escapeWord } from '../../src/training/formats/lines.ts';
import { getRow, getRowCount, type RaggedArray } from '../../src/training/ragged-array.ts';
import type { TrainingData } from '../../src/training/train.ts';
import { computeSum } from './measure.ts';
import { runProcess } from './run.ts';

/** The stages that both toolchains have, as shell scripts that run sequentially in one directory. */
const STAGES = {
  alignment: `
    "$FAST_ALIGN/fast_align" -i pairs -d -o -v > forward
    "$FAST_ALIGN/fast_align" -i pairs -d -o -v -r > reverse
    "$FAST_ALIGN/atools" -i forward -j reverse -c grow-diag-final-and > aligned.grow-diag-final-and`,
  phrases: `
    mkdir model
    perl "$MOSES/scripts/training/train-model.perl" -root-dir . -first-step 4 -last-step 7 -cores 1 \\
      -corpus "$PWD/corpus" -f complex -e simple -alignment-file "$PWD/aligned" -alignment grow-diag-final-and \\
      -reordering msd-bidirectional-fe -score-options --GoodTuring`,
  language: `"$MOSES/bin/lmplz" -o 5 --prune 0 1 -S 3G -T . < text > lm.arpa`,
};

export type SharedStage = keyof typeof STAGES;

/** Writes the tokenised, filtered corpus to `directory` for the external tools. */
function writeCorpus(directory: string, { pairs, texts }: TrainingData): void {
  const corpus = encodeCorpus(pairs, texts);
  const words = corpus.words.map((word) => escapeWord(word).replace(/\s/g, '\u00a0'));
  const decodeRows = (rows: RaggedArray) =>
    Array.from({ length: getRowCount(rows) }, (_, row) =>
      Array.from(getRow(rows, row), (id) => words[id]).join(' '),
    );
  const { source, target } = filterPairs(corpus.pairs).pairs;
  const [complex, simple] = [source, target].map(decodeRows);
  const files = {
    'corpus.complex': complex,
    'corpus.simple': simple,
    pairs: complex.map((sentence, row) => `${sentence} ||| ${simple[row]}`),
    text: [...decodeRows(corpus.text), ...simple],
  };
  for (const [name, lines] of Object.entries(files))
    writeFileSync(join(directory, name), `${lines.join('\n')}\n`);
}

/** Returns the CPU seconds of each stage, including its child processes. */
export function trainPeers(
  directory: string,
  data: TrainingData,
  { moses, fastAlign }: { moses: string; fastAlign: string },
): Record<SharedStage, number> {
  mkdirSync(directory);
  writeCorpus(directory, data);
  const variables = [`MOSES=${resolve(moses)}`, `FAST_ALIGN=${resolve(fastAlign)}`, 'OMP_NUM_THREADS=1'];
  const timeScript = (script: string) => {
    // Moses's scripts open /dev/stderr, which fails on Node's pipes, so their messages go to a file.
    const timed = `(set -e; ${script}) >> log 2>&1; [ $? = 0 ] && times >&2 || { tail log >&2; exit 1; }`;
    const report = runProcess('env', ['-C', directory, ...variables, 'bash', '-c', timed]);
    const spans = [...report.matchAll(/\b(\d+)m([\d.]+)s/g)];
    return computeSum(spans.map(([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds)));
  };
  return {
    alignment: timeScript(STAGES.alignment),
    phrases: timeScript(STAGES.phrases),
    language: timeScript(STAGES.language),
  };
}
