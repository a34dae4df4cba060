import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A TCP proxy to a loopback port, which holds back each chunk in each direction, in order. */
export async function startDelayingProxy(port: number, delayMs: () => number) {
  const sockets: Socket[] = [];
  const pass = (from: Socket, to: Socket) => {
    let earlier: Promise<unknown> = Promise.resolve();
    const later = (action: () => void) => {
      const delay = new Promise((done) => setTimeout(done, delayMs()));
      earlier = Promise.all([earlier, delay]).then(action);
    };
    sockets.push(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => to.destroy());
  };
  const proxy = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    pass(near, far);
    pass(far, near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (proxy.address() as AddressInfo).port,
    close() {
      for (const socket of sockets) socket.destroy();
      proxy.close();
    },
  };
}
