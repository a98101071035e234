import type { ModelSource } from '../systems/registry.ts';
import { fetchModel } from './fetch-model-file.ts';

/** Fetches a model of the installed package. The consumer's bundler resolves the URL pattern and emits the files. */
export const fetchPackagedModel: ModelSource = async (name) =>
  fetchModel(name, new URL(`../../public/models/${name}.bin`, import.meta.url));
