import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import regexp from 'eslint-plugin-regexp';
import globals from 'globals';
import typescript from 'typescript-eslint';

const inDirectory = (directory, names) => names.map((name) => `${directory}/${name}`);

/** These run in Node, in the page and in workers, so they use no API of any one platform. */
const CORE_LAYERS = [
  ['text'],
  ['models', 'decoder', 'syntax', 'lexicon', 'metrics', 'context'],
  ['systems', 'documents', 'training'],
  ['engine', 'tracing', 'experiments'],
].map((names) => inDirectory('src', names));

/** A module may import from its own layer and from earlier layers. */
const LAYERS = [
  ...CORE_LAYERS,
  inDirectory('src', ['node', 'delivery']),
  ['src/index.ts'],
  ['src/browser'],
  ['workers'],
  inDirectory('src/app', ['choices', 'examples', 'storage', 'offline']),
  ['src/app/stores'],
  ['src/app/components'],
  ['src/app/pages'],
  inDirectory('src/app', ['main.ts', 'render.tsx']),
  inDirectory('src', ['cli', 'extension']),
  ['tools', 'e2e', 'src/testing'],
];

const PAGES = inDirectory('src/app/pages', ['simplify', 'how-it-works', 'train', 'compare', 'study']);
const BROWSER_CODE = ['src/browser', 'src/app', 'src/extension', 'workers'];
const NODE_CODE = ['src/index.ts', 'src/node', 'src/cli'];
const TEST_FILES = ['**/*.test.*'];

/** Everyday words that have a standard term: index, directory, expected, timeout, MAX_…, get…, and so on. */
const DENIED_NAMES =
  /^(?:at|place|folder|wanted|patience|shelf|sitting|chance|(?:MOST|LEAST|FEWEST|LONGEST|SHORTEST)_\w+|(?!is)[a-z]\w*Of|\w+Folder)$/;

const IMPORT_ZONES = [
  ...LAYERS.slice(0, -1).map((target, index) => ({
    target,
    from: LAYERS.slice(index + 1).flat(),
    message: 'Imports point one way: see LAYERS in eslint.config.js.',
  })),
  ...PAGES.map((target) => ({
    target,
    from: PAGES.filter((page) => page !== target),
    message: 'Pages share code through components and stores.',
  })),
  { target: BROWSER_CODE, from: NODE_CODE, message: 'Browser code cannot import Node code.' },
  { target: 'src/cli', from: BROWSER_CODE, message: 'Node code cannot import browser code.' },
];

const configureSource = (paths, rules) => ({
  files: paths.map((path) => (path.endsWith('.ts') ? path : `${path}/**/*.{ts,tsx}`)),
  ignores: TEST_FILES,
  rules,
});

export default typescript.config(
  { ignores: ['dist', 'dist-lib', 'dist-extension', '.wxt', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver()],
    },
  },
  {
    plugins: { regexp },
    rules: { 'regexp/no-super-linear-backtracking': 'error', 'regexp/no-super-linear-move': 'error' },
  },
  {
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `:matches(VariableDeclarator, FunctionDeclaration, TSInterfaceDeclaration, TSTypeAliasDeclaration) > Identifier.id[name=${DENIED_NAMES}], :function > Identifier.params[name=${DENIED_NAMES}]`,
          message: 'Use standard vocabulary: see "Names" in CONTRIBUTING.md.',
        },
      ],
    },
  },
  { files: ['src/app/**'], ...reactHooks.configs.flat.recommended },
  configureSource(['src', 'workers', 'tools'], {
    'import-x/no-cycle': ['error', { ignoreExternal: true }],
    'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones: IMPORT_ZONES }],
  }),
  // The route table is the one component that imports the pages.
  { files: ['src/app/components/shell/pages.ts'], rules: { 'import-x/no-restricted-paths': 'off' } },
  configureSource([...CORE_LAYERS.flat(), ...BROWSER_CODE], { 'import-x/no-nodejs-modules': 'error' }),
  configureSource(CORE_LAYERS.flat(), {
    'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'],
  }),
  // The Node build imports `dependencies` at run time. Browser code is bundled, so its libraries are `devDependencies`.
  configureSource([...CORE_LAYERS.flat(), ...NODE_CODE], {
    'import-x/no-extraneous-dependencies': ['error', { devDependencies: false }],
  }),
);
