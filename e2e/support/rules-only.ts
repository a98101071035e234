import type { Site } from './site.ts';

const CONTEXT_MODEL_PATH = /models\/context/;

/** Never answers the request for the context model, so the page shows provisional results from rules. */
export const stallContextModel = (site: Site): void => site.injectFault(CONTEXT_MODEL_PATH, () => undefined);

/** Fails the request for the context model, so the results from rules are final. */
export const failContextModel = (site: Site): void =>
  site.injectFault(CONTEXT_MODEL_PATH, (response) => response.writeHead(404).end());
