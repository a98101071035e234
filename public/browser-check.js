// A classic ES5 script, so that it runs where the app's modules cannot even be parsed.
// The features are the newest that the app needs in each engine: see src/delivery/browser-versions.ts.
document.getElementById('old-browser').hidden = Boolean(
  [].toSorted &&
    window.DecompressionStream &&
    Intl.Segmenter &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)')
);
