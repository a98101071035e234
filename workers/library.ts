import { expose } from 'comlink';
import { fetchPackagedModel } from '../src/browser/fetch-model.ts';
import { LocalEngine } from '../src/engine/local-engine.ts';

expose(new LocalEngine(fetchPackagedModel));
