import { SYSTEMS, type SystemName } from '../../../systems/registry.ts';

export const RESEARCH_WARNING = 'A research method: do not rely on it.';
export const AUTOMATIC_CHANGES_NOTE = 'A computer made the changes, so check the original.';

/** Returns the warning that must accompany the output of `system`, if it is a research system. */
export const getResearchWarning = (system: SystemName): string | undefined =>
  SYSTEMS[system].research ? `${RESEARCH_WARNING} ${SYSTEMS[system].description}` : undefined;
