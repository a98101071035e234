/** The oldest supported versions, by their names in MDN's compatibility data. Edge has Chrome's version numbers. */
export const MIN_APP_VERSIONS = { chrome: '111', firefox: '128', safari: '16.4' };

/** The extension also needs `light-dark()` and underlines in CSS custom highlights. */
export const MIN_EXTENSION_VERSIONS = { chrome: '123', firefox: '149' };

/** Formats `versions` as values of Vite's `build.target`. */
export const formatBuildTargets = (versions: Record<string, string>): string[] =>
  Object.entries(versions).map(([name, version]) => name + version);
