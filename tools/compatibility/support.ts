import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';

export const COMPAT_DATA: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

export type Versions = Partial<Record<BrowserName, string>>;

export interface FeatureUse {
  /** A dotted name such as `HTMLElement.hidePopover`, or a CSS property. */
  name: string;
  feature: Identifier;
  file: string;
  line: number;
}

const isAtMost = (version: string, limit: string) =>
  version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/** A vendor prefix counts as support for CSS, since the build adds it. */
function isSupported(statement: SimpleSupportStatement, version: string, allowsPrefix: boolean): boolean {
  const {
    version_added: added,
    version_removed: removed,
    flags,
    prefix,
    alternative_name: alias,
  } = statement;
  if (!added || flags || alias || (prefix && !allowsPrefix)) return false;
  return isAtMost(added, version) && !(removed && isAtMost(removed, version));
}

/** Returns those of `versions` that lack the feature of `use`, formatted as "safari 16.4". */
export const findUnsupportedBrowsers = (
  { feature, file }: Pick<FeatureUse, 'feature' | 'file'>,
  versions: Versions,
): string[] =>
  Object.entries(versions)
    .filter(([browser, version]) => {
      const statements = [feature.__compat?.support[browser as BrowserName] ?? []].flat();
      return (
        statements.length > 0 &&
        !statements.some((statement) => isSupported(statement, version, file.endsWith('.css')))
      );
    })
    .map((entry) => entry.join(' '));
