import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createAppServer, listen } from './serve.ts';

const directory = mkdtempSync(join(tmpdir(), 'plainsay-serve-'));
const [app, models] = ['app', 'models'].map((name) => join(directory, name));
let server, url;

beforeAll(async () => {
  for (const path of [app, models]) mkdirSync(path);
  writeFileSync(join(app, 'index.html'), '<title>App</title>');
  writeFileSync(join(models, 'pbmt-r.bin'), 'model');
  writeFileSync(join(directory, 'private.txt'), 'private');
  server = createAppServer(app, models);
  url = await listen(server, 0);
});

afterAll(() => {
  server.close();
  rmSync(directory, { recursive: true });
});

it('serves the page on the loopback interface only, with the security policy', async () => {
  const response = await fetch(url);
  expect(server.address().address).toBe('127.0.0.1');
  expect(await response.text()).toBe('<title>App</title>');
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
});

it('finds a model by its hashed name', async () => {
  expect(await (await fetch(`${url}models/pbmt-r.0a1b2c3d.bin`)).text()).toBe('model');
});

it.each(['missing.js', 'models/missing.0a1b2c3d.bin', '..%2fprivate.txt', '%E0%A4%A'])(
  'answers 404, and never with the page, for %s',
  async (path) => {
    expect((await fetch(url + path)).status).toBe(404);
  },
);

it('reports the fix when the port is in use or the app is not built', async () => {
  await expect(listen(createAppServer(app, models), server.address().port)).rejects.toThrow('--port');
  expect(() => createAppServer(models)).toThrow('npm start');
});
