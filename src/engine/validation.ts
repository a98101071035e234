import * as v from 'valibot';

const MAX_PREVIEW_LENGTH = 60;

function formatValue(value: unknown): string {
  const isJson = typeof value === 'string' || Array.isArray(value) || value?.constructor === Object;
  const text = isJson
    ? JSON.stringify(value)
    : typeof value === 'object' && value
      ? value.constructor?.name
      : value;
  const preview = String(text);
  return preview.length > MAX_PREVIEW_LENGTH ? `${preview.slice(0, MAX_PREVIEW_LENGTH)}…` : preview;
}

export const createArgumentError = (parameter: string, value: unknown, problem: string): TypeError =>
  new TypeError(`Invalid ${parameter}=${formatValue(value)}: ${problem}`);

/** Returns `value` as parsed by `schema`, or throws a `TypeError` that names the first invalid field of `parameter`. */
export function parseArgument<Output>(
  parameter: string,
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
): Output {
  const result = v.safeParse(schema, value, {
    abortEarly: true,
    message: ({ expected }) => `expected ${expected}`,
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const invalidValue = issue.path ? issue.path[issue.path.length - 1].value : value;
  throw createArgumentError(path ? `${parameter}.${path}` : parameter, invalidValue, issue.message);
}

/** An object of `entries` that rejects unknown keys, so that a misspelt option is an error. */
export function createOptionsSchema<Entries extends v.ObjectEntries>(entries: Entries) {
  const schema = v.strictObject(
    entries,
    `expected an object with keys among ${Object.keys(entries).join(', ')}`,
  );
  return v.partial(schema) as v.GenericSchema<
    unknown,
    Partial<{ [Key in keyof Entries]: v.InferOutput<Entries[Key]> }>
  >;
}
