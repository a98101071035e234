import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Readable } from 'node:stream';
import which from 'which';
import { VIEWPORT } from '../browser.ts';
import { expect } from '../test.ts';
import { ELEMENT_KEY, formatScript, startProcess, stopProcess, type BrowserSession } from './session.ts';

export const IS_WEBKIT_INSTALLED = ['WebKitWebDriver', 'Xvfb'].every((command) =>
  which.sync(command, { nothrow: true }),
);

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKitGTK's MiniBrowser on a virtual display, with `directory` as its home. */
export async function launchWebKit(directory: string): Promise<BrowserSession> {
  const display = startProcess('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const displayNumber = String(await once(display.stdout as Readable, 'data')).trim();
  const port = await findFreePort();
  const driver = startProcess('WebKitWebDriver', [`--port=${port}`], {
    env: {
      ...process.env,
      HOME: directory,
      DISPLAY: `:${displayNumber}`,
      GDK_BACKEND: 'x11',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  async function close() {
    await stopProcess(driver);
    await stopProcess(display, 'SIGTERM');
  }
  async function post(path: string, body: object = {}) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} failed: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({
      timeout: 60_000,
      intervals: [200],
    });
    const session = `/session/${(await post('/session', { capabilities: {} })).sessionId}`;
    await post(`${session}/window/rect`, VIEWPORT).catch(() => undefined);
    const findElement = async (value: string) =>
      `${session}/element/${(await post(`${session}/element`, { using: 'xpath', value }))[ELEMENT_KEY]}`;
    return {
      navigate: (url) => post(`${session}/url`, { url }),
      reload: () => post(`${session}/refresh`),
      evaluate: (script, ...args) => post(`${session}/execute/sync`, { script: formatScript(script), args }),
      click: async (xpath) => post(`${await findElement(xpath)}/click`),
      sendKeys: async (xpath, text) => post(`${await findElement(xpath)}/value`, { text }),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
