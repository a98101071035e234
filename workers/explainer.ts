import { expose } from 'comlink';
import { loadModel } from '../src/browser/cache/models.ts';
import { loadUserModel } from '../src/browser/cache/user-model.ts';
import { loadExplainer, loadTrainedExplainer, type Explainer } from '../src/tracing/explainer.ts';
import type { ExplainedSystem, Experiment } from '../src/tracing/explanation.ts';

const shippedExplainer = loadExplainer(loadModel);
let trainedExplainer: Explainer | undefined;

const getExplainer = async (system: ExplainedSystem) =>
  system === 'trained' ? (trainedExplainer ??= await loadTrainedExplainer(loadUserModel)) : shippedExplainer;

const worker = {
  loadModels: async () => void (await shippedExplainer),
  unloadUserModel: () => void (trainedExplainer = undefined),
  explain: async (experiment: Experiment) => (await getExplainer(experiment.system)).explain(experiment),
  scoreChain: async (experiment: Experiment, search: number, chain: number[]) =>
    (await getExplainer(experiment.system)).scoreChain(experiment, search, chain),
  searchPhrases: async (system: ExplainedSystem, query: string) =>
    (await getExplainer(system)).phrases.search(query),
};

export type ExplainerWorker = typeof worker;

expose(worker);
