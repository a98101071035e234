import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';
import { CONTENT_SECURITY_POLICY } from '../../src/delivery/policy.ts';

const createLinkTag = (rel: string, href: string, attributes = {}): HtmlTagDescriptor => ({
  tag: 'link',
  attrs: { rel, href, ...attributes },
  injectTo: 'head',
});

const POLICY: HtmlTagDescriptor = {
  tag: 'meta',
  attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
  injectTo: 'head-prepend',
};

/** Returns preload links for the view chunks, which `entry` imports dynamically. */
function createViewLinks(bundle: Rolldown.OutputBundle, entry: Rolldown.OutputChunk): HtmlTagDescriptor[] {
  const views = Object.values(bundle).filter(
    (file): file is Rolldown.OutputChunk => file.type === 'chunk' && file.name === 'render',
  );
  const linked = [entry.fileName, ...entry.imports];
  return views.flatMap(({ fileName, imports, viteMetadata }) => [
    ...[fileName, ...imports]
      .filter((script) => !linked.includes(script))
      .map((script) => createLinkTag('modulepreload', `./${script}`, { crossorigin: true })),
    ...Array.from(viteMetadata?.importedCss ?? [], (stylesheet) =>
      createLinkTag('stylesheet', `./${stylesheet}`, { crossorigin: true }),
    ),
  ]);
}

/**
 * Adds the manifest, icons and Content Security Policy. The dev server omits the policy, since hot reloading needs
 * inline scripts.
 */
export const createPageHeadPlugin = (): Plugin => ({
  name: 'plainsay:page-head',
  transformIndexHtml: (_html, { server, bundle, chunk }) => [
    ...(bundle && chunk ? createViewLinks(bundle, chunk) : []),
    createLinkTag('manifest', './manifest.webmanifest'),
    createLinkTag('icon', './icons/icon.svg'),
    createLinkTag('apple-touch-icon', './icons/icon-192.png'),
    ...(server ? [] : [POLICY]),
  ],
});
