import { installBrowserIfMissing } from './browser.ts';
import { buildApp, buildExtension, DIST } from './build.ts';

export default function setUp(): void {
  installBrowserIfMissing();
  if (process.env.PLAINSAY_SKIP_BUILD) return;
  buildApp(DIST);
  buildExtension();
}
