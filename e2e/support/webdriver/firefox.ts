import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { VIEWPORT } from '../browser.ts';
import { expect } from '../test.ts';
import { MarionetteClient } from './marionette.ts';
import { ELEMENT_KEY, formatScript, startProcess, stopProcess, type BrowserSession } from './session.ts';

export const FIREFOX_PATH =
  process.env.PLAINSAY_FIREFOX ??
  which.sync('firefox-esr', { nothrow: true }) ??
  which.sync('firefox', { nothrow: true });

export interface FirefoxSession extends BrowserSession {
  client: MarionetteClient;
}

/** Starts a headless Firefox whose profile and downloads are in `directory`. */
export async function launchFirefox(directory: string): Promise<FirefoxSession> {
  const profile = join(directory, 'profile');
  const preferences = {
    'marionette.port': 0,
    // The tests use only 127.0.0.1, so this stops all of Firefox's own traffic.
    'network.dns.disabled': true,
    'browser.download.folderList': 2,
    'browser.download.dir': directory,
    'browser.download.alwaysOpenPanel': false,
  };
  mkdirSync(profile, { recursive: true });
  const lines = Object.entries(preferences).map(
    (entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});\n`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  const firefox = startProcess(
    FIREFOX_PATH ?? 'firefox',
    ['--headless', '--marionette', '--no-remote', '--profile', profile],
    {
      // System access lets a test click a toolbar button.
      env: { ...process.env, HOME: directory, MOZ_REMOTE_ALLOW_SYSTEM_ACCESS: '1' },
    },
  );
  try {
    const readPort = () => Number(readFileSync(join(profile, 'MarionetteActivePort'), 'utf8'));
    await expect(() => expect(readPort()).toBeGreaterThan(0)).toPass({ timeout: 90_000, intervals: [200] });
    const client = new MarionetteClient(readPort());
    await client.send('WebDriver:NewSession');
    await client.send('WebDriver:SetWindowRect', VIEWPORT);
    const findElement = async (value: string) =>
      (await client.send<Record<string, string>>('WebDriver:FindElement', { using: 'xpath', value })).value[
        ELEMENT_KEY
      ];
    const getUrl = async () => (await client.send<string>('WebDriver:GetCurrentURL')).value;
    return {
      client,
      navigate: async (url) => void (await client.send('WebDriver:Navigate', { url })),
      // `WebDriver:Refresh` is a forced reload, which bypasses the service worker.
      reload: async () => void (await client.send('WebDriver:Navigate', { url: await getUrl() })),
      evaluate: async (script, ...args) =>
        (await client.send<never>('WebDriver:ExecuteScript', { script: formatScript(script), args })).value,
      click: async (xpath) =>
        void (await client.send('WebDriver:ElementClick', { id: await findElement(xpath) })),
      sendKeys: async (xpath, text) =>
        void (await client.send('WebDriver:ElementSendKeys', { id: await findElement(xpath), text })),
      close: () => stopProcess(firefox),
    };
  } catch (error) {
    await stopProcess(firefox);
    throw error;
  }
}
