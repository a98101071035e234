import { expose } from 'comlink';
import { CachedEngine } from '../src/browser/cached-engine.ts';

const engine = new CachedEngine();
expose(engine);

// Preloads the default system while the page renders. The page's own first call reports any failure.
engine.analyseSentences([]).catch(() => undefined);
