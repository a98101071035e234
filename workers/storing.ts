import { expose } from 'comlink';
import { storeAllModels } from '../src/browser/cache/store-all-models.ts';

expose({ storeAllModels });
