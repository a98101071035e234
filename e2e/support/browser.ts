import { chromium } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The Chromium or Chrome on PATH, if there is one. */
const findBrowser = (): string | undefined =>
  COMMANDS.map((command) => which.sync(command, { nothrow: true })).find((path) => path !== null);

const DISABLED_FEATURES = [
  // Chromium renders its toolbar and address bar in extra renderer processes for each browser context.
  ...['InitialWebUI', 'PreloadTopChromeWebUI', 'WebUIReloadButton'],
  ...['WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'WebUIOmniboxPopup'],
  // Playwright's defaults, since Chromium reads only the last `--disable-features` argument.
  ...['AimEnabled', 'AvoidCorsURLLoaderRestartOnRedirect', 'AvoidUnnecessaryBeforeUnloadCheckSync'],
  ...['DestroyProfileOnBrowserClose', 'HttpsFirstBalancedModeAutoEnable', 'HttpsUpgrades', 'LensOverlay'],
  ...['MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PaintHolding', 'PreconnectToSearch'],
  ...['SuppressFullscreenFromUnfocusedView', 'TcpPortRandomizationWin', 'ThirdPartyStoragePartitioning'],
];

export const LAUNCH_OPTIONS = {
  executablePath: findBrowser(),
  args: ['--disable-gpu', '--disable-quic', `--disable-features=${DISABLED_FEATURES.join(',')}`],
};
export const VIEWPORT = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };
export const PROJECTOR = { width: 1280, height: 720 };

export function installBrowserIfMissing(): void {
  if (findBrowser() || existsSync(chromium.executablePath())) return;
  execSync('npx playwright install chromium', { stdio: 'inherit' });
}
