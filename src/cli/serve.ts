import { Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY } from '../delivery/policy.ts';
import { SHIPPED_MODEL_DIRECTORY } from '../node/model-files.ts';
import { createIntegerParser } from './option-parsers.ts';

const APP_DIRECTORY = fileURLToPath(new URL('../../dist', import.meta.url));
const HOST = '127.0.0.1';
/** Browser storage is scoped by origin, so a stable port preserves settings and offline files. */
const DEFAULT_PORT = 4712;
const HASHED_MODEL = /^\/models(\/[\w-]+)\.\w+(\.bin)$/;

/** Serves a built app. The package holds each model once, so hashed model URLs map to the unhashed files. */
export function createAppServer(app = APP_DIRECTORY, models = SHIPPED_MODEL_DIRECTORY): Server {
  if (!existsSync(join(app, 'index.html'))) throw new Error('The app is not built. Run `npm start`.');
  const [serveApp, serveModels] = [app, models].map((directory) =>
    sirv(directory, { dev: true, etag: true }),
  );
  return createServer((request, response) => {
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    serveApp(request, response, () => {
      const model = HASHED_MODEL.exec(request.url ?? '');
      if (!model) return void response.writeHead(404).end('Not found');
      request.url = model[1] + model[2];
      serveModels(request, response);
    });
  });
}

/** Listens on the loopback interface and returns the URL. Without `port`, falls back from `DEFAULT_PORT` to a free port. */
export async function listen(server: Server, port?: number): Promise<string> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, HOST), 'listening');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    if (port === undefined) return listen(server, 0);
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause });
  }
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

export const serveCommand = new Command('serve')
  .description('serve the app to this computer only (what plainsay does with no arguments)')
  .option(
    '--port <number>',
    `the port (default: ${DEFAULT_PORT}, or any free one if that is in use)`,
    createIntegerParser(0, 65_535),
  )
  .action(async ({ port }: { port?: number }) => {
    console.log(`Plainsay is at ${await listen(createAppServer(), port)}\nPress Ctrl+C to stop.`);
  });
