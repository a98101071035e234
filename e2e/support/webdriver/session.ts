import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

/** The W3C WebDriver key of an element reference. */
export const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf';

/** The WebDriver commands that the tests need. Playwright drives only its own patched Firefox and WebKit. */
export interface BrowserSession {
  navigate(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs `script` in the page. Arguments and the result must be JSON. */
  evaluate<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
  click(xpath: string): Promise<void>;
  /** Types `text` into an element. For a file input, `text` is a path. */
  sendKeys(xpath: string, text: string): Promise<void>;
  close(): Promise<void>;
}

export const formatScript = (script: unknown): string => `return (${script})(...arguments)`;

/** Starts `command` in a process group of its own, so that `stopProcess` also ends its children. */
export const startProcess = (command: string, args: string[], options: SpawnOptions = {}): ChildProcess =>
  spawn(command, args, { stdio: 'ignore', detached: true, ...options });

export async function stopProcess(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
  if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid, signal);
  await once(child, 'exit');
}
