import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import type { InputToken } from './input.ts';
import { addRow } from './matrix.ts';
import type { ContextArrays, ContextHeader } from './model-file.ts';

const MASKED_SCORE = -10_000;

/** Runs are queued, because every session shares one WebAssembly stack and many overlapping runs stall it. */
let lastRun: Promise<unknown> = Promise.resolve();

export interface Encoding {
  /** The vector of each input token in turn. */
  vectors: Float32Array;
  /** The keys and values that later calls may attend to. */
  cache: Tensor;
}

/** Runs the transformer layers on one WebAssembly thread, so that Node and every browser get the same numbers. */
export class Encoder {
  readonly size: number;

  private constructor(
    private readonly session: InferenceSession,
    private readonly model: ContextHeader & ContextArrays,
  ) {
    const { values, scales } = model.matrices.words;
    this.size = values.length / scales.length;
  }

  static async create(model: ContextHeader & ContextArrays, runtimeBinary: Uint8Array): Promise<Encoder> {
    Object.assign(env.wasm, { numThreads: 1, wasmBinary: runtimeBinary });
    return new Encoder(await InferenceSession.create(model.encoder), model);
  }

  /**
   * Encodes `groups` in one call. Each token attends to its own group and to the tokens of `cache`. Activations are
   * quantised over the whole call, so it must never hold more than one sentence.
   */
  async encode(groups: readonly InputToken[][], cache?: Tensor): Promise<Encoding> {
    const { size, model } = this;
    const { words, positions, features } = model.matrices;
    const past = cache ?? new Tensor(new Float32Array(), model.pastShape);
    const tokens = groups.flat();
    const embeddings = new Float32Array(tokens.length * size);
    tokens.forEach(({ pieceId, position, featureIds }, index) => {
      const embedding = embeddings.subarray(index * size, (index + 1) * size);
      addRow(embedding, words, pieceId);
      addRow(embedding, positions, position);
      for (const featureId of featureIds) addRow(embedding, features, featureId);
    });

    const pastLength = past.dims[2];
    const width = pastLength + tokens.length;
    const mask = new Float32Array(tokens.length * width).fill(MASKED_SCORE);
    let groupStart = 0;
    for (const { length } of groups) {
      for (let row = groupStart; row < groupStart + length; row++) {
        const groupOffset = row * width + pastLength + groupStart;
        mask.fill(0, row * width, row * width + pastLength).fill(0, groupOffset, groupOffset + length);
      }
      groupStart += length;
    }

    const inputs = {
      embeddings: new Tensor(embeddings, [tokens.length, size]),
      mask: new Tensor(mask, [tokens.length, width]),
      past,
    };
    const run = lastRun.then(() => this.session.run(inputs));
    lastRun = run.catch(() => undefined);
    const { hidden, present } = await run;
    return { vectors: hidden.data as Float32Array, cache: present };
  }
}
