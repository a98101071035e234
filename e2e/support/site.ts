import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { DIST } from './build.ts';

/** Sends a faulty response. `file` is the path of the requested file in the build. */
export type Fault = (response: ServerResponse, file: string) => void;

/** A static file server on 127.0.0.1 that supports stopping, redeployment and fault injection. */
export class Site {
  /** The path and query of every request so far. */
  readonly requests: string[] = [];
  private readonly faults = new Map<RegExp, Fault>();
  private readonly server = createServer((request, response) => this.handleRequest(request, response));
  private rootDirectory = DIST;
  private port = 0;

  constructor(private readonly basePath = '/') {}

  get origin(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get url(): string {
    return this.origin + this.basePath;
  }

  /** The URL of an empty same-origin page that simulates another app. */
  get otherAppUrl(): string {
    return `${this.origin}/neighbour`;
  }

  /** Listens on an ephemeral port on the first call, and on the same port after `stop`. */
  async start(): Promise<void> {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  /** Serves the build in `directory` instead of the current one. */
  deploy(directory: string): void {
    this.rootDirectory = directory;
  }

  /** Routes requests that match `pattern` to `fault` until `clearFaults` is called. */
  injectFault(pattern: RegExp, fault: Fault): void {
    this.faults.set(pattern, fault);
  }

  clearFaults(): void {
    this.faults.clear();
  }

  private handleRequest(request: IncomingMessage, response: ServerResponse): void {
    const url = request.url ?? '/';
    this.requests.push(url);
    if (this.origin + url === this.otherAppUrl) {
      response.writeHead(200, { 'content-type': 'text/html' }).end('<title>Neighbour</title>');
    } else if (url.startsWith(this.basePath)) {
      request.url = url.slice(this.basePath.length - 1);
      const fault = [...this.faults].find(([pattern]) => pattern.test(url))?.[1];
      if (fault) fault(response, this.rootDirectory + request.url);
      else sirv(this.rootDirectory, { dev: true, etag: true })(request, response);
    } else {
      response.writeHead(404).end();
    }
  }
}
