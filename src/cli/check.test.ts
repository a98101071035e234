import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { exportDocument, createEngine, readDocument } from '../index.ts';
import { checkFile } from './check/check-file.ts';
import { createConfigResolver } from './check/config.ts';
import { expandFileArguments } from './check/files.ts';
import { formatSarif } from './check/reporters.ts';

const directory = mkdtempSync(join(tmpdir(), 'plainsay-'));
afterAll(() => rmSync(directory, { recursive: true }));

function writeFiles(name, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name, path)), { recursive: true });
    writeFileSync(join(directory, name, path), content);
  }
  return join(directory, name);
}
const runCommand = (args, input) =>
  spawnSync(process.execPath, ['--import', 'tsx', resolve('src/cli/main.ts'), ...args], {
    encoding: 'utf8',
    input,
  });

const engine = await createEngine();
async function checkText(text, format, file = 'a') {
  const source = new TextEncoder().encode(text);
  return checkFile(
    engine,
    file,
    { source, document: await readDocument(source, format) },
    { rulesOnly: true },
  );
}
const listPositions = async (text, format) =>
  (await checkText(text, format)).findings.map(({ line, column, term }) => `${line}:${column} ${term}`);

describe('a finding', () => {
  it.each([
    ['text', '\ufeffSee an embryo.\r\n\r\nAsk the DWP.', ['1:8 embryo', '3:9 DWP']],
    ['markdown', '---\ntitle: embryo\n---\n\n- See **an embryo** and `zygote`.', ['5:12 embryo']],
    ['html', '<title>x</title>\n<p>Tom &amp;   I\n  see <b>an embryo</b>.</p>', ['3:13 embryo']],
  ])('has its line and column in the %s source', async (format, text, expected) => {
    expect(await listPositions(text, format)).toEqual(expected);
  });

  it.each(['markdown', 'html'])('is disabled by a comment in %s', async (format) => {
    const lines = [
      '<!-- plainsay-disable-next-line hard-word -- our term -->',
      'Ask the DWP for an embryo.',
      'See an embryo. <!-- plainsay-disable-line -->',
      '<!-- plainsay-disable -->',
      'See an embryo.',
      '<!-- plainsay-enable hard-word -->',
      'Ask the SLA for an embryo.',
    ];
    const text = lines.map((line) => (format === 'html' ? `${line}<br>` : line)).join('\n\n');
    expect(await listPositions(text, format)).toEqual(['3:9 DWP', '13:20 embryo']);
  });

  it('is not disabled by a comment in code, and an unknown check name is an error', async () => {
    const comment = '<!-- plainsay-disable -->';
    expect(
      await listPositions(`\`\`\`\n${comment}\n\`\`\`\n\nUse \`${comment}\` for an embryo.`, 'markdown'),
    ).toHaveLength(1);
    await expect(checkText('<!-- plainsay-disable pasive -->\n\nHi.', 'markdown')).rejects.toThrow(
      'name=pasive',
    );
  });

  it('is a SARIF result with its rule and region', async () => {
    const { version, runs } = JSON.parse(
      formatSarif([await checkText('Ask the DWP.', 'text', 'my docs/a.txt')]),
    );
    const physicalLocation = {
      artifactLocation: { uri: 'my%20docs/a.txt' },
      region: { startLine: 1, startColumn: 9, endLine: 1, endColumn: 12 },
    };
    expect([version, runs[0].results]).toMatchObject([
      '2.1.0',
      [{ ruleId: 'acronym', level: 'warning', locations: [{ physicalLocation }] }],
    ]);
  });
});

it('expands directories and globs, and rejects a pattern with no match', async () => {
  const root = writeFiles('tree', {
    'a.md': '',
    'b/C.TXT': '',
    'b/d.png': '',
    'b/~$e.docx': '',
    'node_modules/f.md': '',
  });
  const paths = await expandFileArguments([root, `${root}/*.md`]);
  expect(paths.map((path) => resolve(path))).toEqual([join(root, 'a.md'), join(root, 'b/C.TXT')]);
  await expect(expandFileArguments([`${root}/*.pdf`])).rejects.toThrow('No file matches');
});

it('takes the nearest configuration, lets options override it, and names an invalid field', async () => {
  const root = writeFiles('config', {
    'plainsay.config.json':
      '\ufeff{ "target": "A2", "checks": ["passive"], "words": ["words.txt"], "ignore": ["old/"] }',
    'words.txt': 'embryo',
    'bad/plainsay.config.json': '{ "traget": "A2" }',
  });
  const resolveConfig = createConfigResolver({ target: 'B2' });
  const { checkOptions, isIgnored } = await resolveConfig(join(root, 'docs/a.md'));
  expect(checkOptions).toMatchObject({ target: 'B2', checks: ['passive'], protectedTerms: ['embryo'] });
  expect(['old/a.md', 'docs/a.md', '../old/a.md'].map((path) => isIgnored(join(root, path)))).toEqual([
    true,
    false,
    false,
  ]);
  await expect(resolveConfig(join(root, 'bad/a.md'))).rejects.toThrow(
    /plainsay\.config\.json.*config\.traget/,
  );
});

describe('plainsay check', () => {
  it('prints each finding with its fix, and exits with 1', () => {
    const { status, stdout } = runCommand(['check', '--rules-only'], 'Hello.\n\nSign it prior to noon.');
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/^<stdin>:3:9: “prior to”: .* Fix: “before” \[hard-word\]\n/),
    ]);
  });

  it('fixes Markdown and Word in place with a word list, and then exits with 0', async () => {
    const text = 'See a **GP** prior to noon.\r\n';
    const docx = await exportDocument(
      await readDocument(new TextEncoder().encode(text), 'markdown'),
      [],
      'docx',
    );
    const root = writeFiles('fix', {
      'a.md': text,
      'b.docx': docx,
      'empty.txt': '',
      'words.csv': 'Word,Replace with\nGPs,experts\n',
    });
    const { status, stdout } = runCommand([
      'check',
      root,
      '--fix',
      '--json',
      '--rules-only',
      '--words',
      join(root, 'words.csv'),
    ]);
    expect([status, JSON.parse(stdout).files]).toMatchObject([
      0,
      [{ fixedCount: 2 }, { fixedCount: 2 }, { findings: [] }],
    ]);
    expect(readFileSync(join(root, 'a.md'), 'utf8')).toBe('See an **expert** before noon.\r\n');
    expect((await readDocument(readFileSync(join(root, 'b.docx')), 'docx')).text).toBe(
      'See an expert before noon.',
    );
  });

  it('exits with 2 for an unreadable file, after checking the others, and for an invalid option', () => {
    const root = writeFiles('errors', { 'a.docx': 'not a zip', 'b.txt': 'Ask the DWP.' });
    expect(runCommand(['check', root, '--rules-only'])).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('b.txt:1:9'),
      stderr: expect.stringContaining('a.docx'),
    });
    expect(runCommand(['check', '--checks', 'spelling']).status).toBe(2);
  });
});

it('applies a word list in plainsay simplify', () => {
  const root = writeFiles('simplify', {
    'words.csv': 'Word,Replace with,Explanation\nGP,doctor,\nhub,,front desk\n',
  });
  const args = ['simplify', '--rules-only', '--explain', 'inline', '--words', join(root, 'words.csv')];
  expect(runCommand(args, 'Ask the GPs at the hub.').stdout).toBe('Ask the doctors at the hub (front desk).');
});
