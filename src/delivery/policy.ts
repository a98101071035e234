/** Restricts the app to its own origin. Inline styles are allowed because the editor inserts style elements. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // The context model runs on WebAssembly. This does not allow `eval`.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
