import type { Plugin } from 'vite';
import { MIN_APP_VERSIONS } from '../../src/delivery/browser-versions.ts';

const { chrome, firefox, safari } = MIN_APP_VERSIONS;
const MESSAGE =
  'This browser is too old for Plainsay, so this page may not work. ' +
  `Update it, or use Chrome or Edge ${chrome}, Firefox ${firefox}, Safari ${safari}, or a later version.`;

/** Adds a hidden message for old browsers, and public/browser-check.js, which reveals it. */
export const createBrowserCheckPlugin = (): Plugin => ({
  name: 'plainsay:browser-check',
  transformIndexHtml: () => [
    {
      tag: 'p',
      attrs: {
        id: 'old-browser',
        role: 'alert',
        hidden: true,
        // An old browser may not understand the app's style sheet.
        style: 'margin:0;padding:1em;background:#fff3c4;color:#222;font:18px/1.4 sans-serif',
      },
      children: MESSAGE,
      injectTo: 'body-prepend',
    },
    { tag: 'script', attrs: { src: './browser-check.js', defer: true }, injectTo: 'body' },
  ],
});
