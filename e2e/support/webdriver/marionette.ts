import { connect, type Socket } from 'node:net';

/** A client for Firefox's built-in WebDriver protocol, whose packets are `length:json`. Debian has no geckodriver. */
export class MarionetteClient {
  private readonly socket: Socket;
  private readonly pendingCalls = new Map<
    number,
    { resolve(result: unknown): void; reject(error: Error): void }
  >();
  private buffer = Buffer.alloc(0);
  private nextId = 0;

  constructor(port: number) {
    this.socket = connect(port, '127.0.0.1')
      .on('data', (data) => this.receive(data))
      .on('error', () => this.socket.destroy())
      .on('close', () =>
        this.pendingCalls.forEach(({ reject }) => reject(new Error('Firefox closed the connection'))),
      );
  }

  send<Value>(command: string, parameters: object = {}): Promise<{ value: Value }> {
    const packet = JSON.stringify([0, ++this.nextId, command, parameters]);
    this.socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    return new Promise((resolve, reject) => this.pendingCalls.set(this.nextId, { resolve, reject }));
  }

  private receive(data: Buffer): void {
    this.buffer = Buffer.concat([this.buffer, data]);
    for (let start; (start = this.buffer.indexOf(':') + 1) > 0;) {
      const end = start + Number(this.buffer.toString('ascii', 0, start - 1));
      if (this.buffer.length < end) return;
      const packet = JSON.parse(this.buffer.toString('utf8', start, end));
      this.buffer = this.buffer.subarray(end);
      // The first packet is a greeting.
      if (!Array.isArray(packet)) continue;
      const [, id, error, result] = packet;
      if (error) this.pendingCalls.get(id)?.reject(new Error(`${error.error}: ${error.message}`));
      else this.pendingCalls.get(id)?.resolve(result);
      this.pendingCalls.delete(id);
    }
  }
}
