import { EXPLAINED_SYSTEMS } from '../../../tracing/explanation.ts';
import { LEVELS, TARGETS } from '../../../systems/simplifier.ts';
import {
  MAX_WEIGHT_MAGNITUDE,
  DEFAULT_SCENARIO,
  RANGES,
  STEPS,
  getCurrentView,
  type Scenario,
  type ViewSelection,
} from './scenario.ts';

const FORMAT_VERSION = '1';
const WEIGHT_PREFIX = 'w.';

/** Serialises `scenario` and `selection` as a URL query string, without the leading `?`. */
export function writeLink(scenario: Scenario, selection: ViewSelection = {}): string {
  const { sentence, system, level, target, step, n, beam, distortionLimit, weights } = scenario;
  const view = getCurrentView(scenario);
  const { manualOptionKeys = [], ...selectedValues } = selection;
  const entries = [
    ...Object.entries({
      v: FORMAT_VERSION,
      sentence,
      system,
      level,
      target,
      step,
      view,
      n,
      beam,
      distortionLimit,
    }),
    ...Object.entries(weights).map(([name, weight]) => [WEIGHT_PREFIX + name, weight]),
    ...(scenario.rulesOnly ? [['rulesOnly', 1]] : []),
    ...(scenario.isUnguarded ? [['unguarded', 1]] : []),
    ...Object.entries(selectedValues).filter(([, value]: unknown[]) => value !== undefined),
    ...manualOptionKeys.map((key) => ['option', key]),
  ];
  return String(new URLSearchParams(entries.map((entry) => entry.map(String))));
}

function parseNumberInRange(text: string | null, min: number, max: number): number | undefined {
  const value = text?.trim() ? Number(text) : NaN;
  return value >= min && value <= max ? value : undefined;
}

/** Parses `query`, with defaults for missing or invalid settings. Returns undefined for another version. */
export function readLink(query: string): Scenario | undefined {
  const link = new URLSearchParams(query);
  if (link.get('v') !== FORMAT_VERSION) return undefined;
  const readEnum = <Value>(name: string, values: readonly Value[]) =>
    values.find((value) => value === link.get(name));
  const readInteger = (name: keyof typeof RANGES) =>
    Math.round(
      parseNumberInRange(link.get(name), RANGES[name].min, RANGES[name].max) ?? DEFAULT_SCENARIO[name],
    );
  const weights = [...link].flatMap(([name, text]) => {
    const weight = parseNumberInRange(text, -MAX_WEIGHT_MAGNITUDE, MAX_WEIGHT_MAGNITUDE);
    return name.startsWith(WEIGHT_PREFIX) && weight !== undefined
      ? [[name.slice(WEIGHT_PREFIX.length), weight]]
      : [];
  });
  return {
    sentence: link.get('sentence') ?? DEFAULT_SCENARIO.sentence,
    system: readEnum('system', [...EXPLAINED_SYSTEMS, 'trained'] as const) ?? DEFAULT_SCENARIO.system,
    level: readEnum('level', LEVELS) ?? DEFAULT_SCENARIO.level,
    target: readEnum('target', TARGETS) ?? DEFAULT_SCENARIO.target,
    rulesOnly: link.get('rulesOnly') === '1',
    step: readInteger('step'),
    view: readEnum(
      'view',
      STEPS.flatMap(({ views }) => [...views]),
    ),
    n: readInteger('n'),
    beam: readInteger('beam'),
    distortionLimit: readInteger('distortionLimit'),
    weights: Object.fromEntries(weights),
    isUnguarded: link.get('unguarded') === '1',
  };
}

/** Parses the selection in `query`, omitting invalid values. Each view limits an index to its own range. */
export function readSelection(query: string): ViewSelection {
  const link = new URLSearchParams(query);
  const readIndex = (name: string) =>
    /^\d{1,3}$/.test(link.get(name) ?? '') ? Number(link.get(name)) : undefined;
  const readIndexPair = (name: string): [number, number] | undefined => {
    const match = /^(\d{1,3}),(\d{1,3})$/.exec(link.get(name) ?? '');
    return match ? [Number(match[1]), Number(match[2])] : undefined;
  };
  const stack = readIndex('stack');
  return {
    search: readIndex('search'),
    stack: stack === 0 ? undefined : stack,
    token: readIndex('token'),
    pair: readIndexPair('pair'),
    grid: readIndexPair('grid'),
    phrase: link.get('phrase') ?? undefined,
    manualOptionKeys: link.has('option') ? link.getAll('option') : undefined,
  };
}
