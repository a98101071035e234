import { browser } from 'wxt/browser';
import type { Engine } from '../engine/engine.ts';
import type { SimplifyOptions } from '../engine/options.ts';

export interface LoadedOptions {
  options: SimplifyOptions;
  /** Whether `options.rulesOnly` is set because the context model failed to load. */
  isFallback: boolean;
}

/** What the background script does for a page. Chromium passes arguments and results as JSON. */
export interface EngineApi extends Pick<Engine, 'computeOutline' | 'analyseSentences'> {
  /** Reads the user's settings, and loads the models that they need. */
  loadOptions(): Promise<LoadedOptions>;
}

interface Request {
  method: keyof EngineApi;
  args: unknown[];
}

type Response = { result: unknown } | { error: string };

/** A browser stops a background script after 30 s without an extension API call, even during a request. */
const KEEP_ALIVE_INTERVAL_MS = 5000;

export function serveEngineApi(api: EngineApi): void {
  browser.runtime.onMessage.addListener(
    ({ method, args }: Request, _sender, respond: (response: Response) => void) => {
      const keepAlive = setInterval(() => browser.runtime.getPlatformInfo(), KEEP_ALIVE_INTERVAL_MS);
      (api[method] as (...args: unknown[]) => Promise<unknown>)(...args)
        .then(
          (result) => respond({ result }),
          (error: unknown) => respond({ error: String(error) }),
        )
        .finally(() => clearInterval(keepAlive));
      // This keeps the channel open for the asynchronous response.
      return true;
    },
  );
}

/** Calls `method` in the background script, which the browser starts if it is not running. */
export async function callEngine<Method extends keyof EngineApi>(
  method: Method,
  ...args: Parameters<EngineApi[Method]>
): Promise<Awaited<ReturnType<EngineApi[Method]>>> {
  const response = await browser.runtime.sendMessage<Request, Response>({ method, args });
  if ('error' in response) throw new Error(`${method} failed: ${response.error}`);
  return response.result as Awaited<ReturnType<EngineApi[Method]>>;
}
