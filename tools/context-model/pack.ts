import { strFromU8, unzipSync } from 'fflate';
import {
  MATRIX_NAMES,
  packContextModel,
  type ContextArrays,
  type ContextHeader,
} from '../../src/context/model-file.ts';
import type { Bytes } from '../../src/models/container.ts';

/** Converts the network.zip that python/export.py writes to the container of context.bin. */
export function packNetwork(archive: Uint8Array): Bytes {
  const files = unzipSync(archive);
  const manifest = JSON.parse(strFromU8(files['manifest.json'])) as {
    facts: ContextHeader;
    pieces: string[];
    rowKeys: string[];
  };
  const getBuffer = (name: string) => files[name].slice().buffer;
  const matrices = Object.fromEntries(
    MATRIX_NAMES.map((name) => [
      name,
      {
        values: new Int8Array(getBuffer(`${name}.values`)),
        scales: new Float32Array(getBuffer(`${name}.scales`)),
        biases: new Float32Array(getBuffer(`${name}.biases`)),
      },
    ]),
  ) as ContextArrays['matrices'];
  return packContextModel(
    manifest.facts,
    { encoder: files['encoder.onnx'], matrices },
    manifest.pieces,
    manifest.rowKeys,
  );
}
