import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A TCP proxy to a loopback port, which can lose all that is sent, as a broken network does. */
export async function startSilentProxy(port: number) {
  const sockets = new Set<Socket>();
  const clients: Socket[] = [];
  const working = new Set<Socket>();
  let isSilent = false;
  let lastWords: string | undefined;

  function silence() {
    isSilent = true;
    working.clear();
  }
  function pass(from: Socket, to: Socket) {
    sockets.add(from.setNoDelay());
    if (!isSilent) working.add(from);
    from.on('data', (chunk) => {
      if (lastWords && chunk.includes(lastWords)) silence();
      if (working.has(from)) to.write(chunk);
      else proxy.emit('lost');
    });
    from.on('end', () => working.has(from) && to.end());
    from.on('error', () => working.has(from) && to.destroy());
  }
  const proxy = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', allowHalfOpen: true });
    clients.push(near);
    pass(near, far);
    pass(far, near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (proxy.address() as AddressInfo).port,
    silence,
    /** Goes silent at the first chunk that holds this text, which is lost. */
    silenceAt: (text: string) => void (lastWords = text),
    /** Waits until something more is lost. */
    nextLoss: () => once(proxy, 'lost'),
    /** Closes the clients' ends. During a silence, the server doesn't learn of it. */
    dropClients: () => clients.splice(0).forEach((client) => client.destroy()),
    /** New connections work again. Those that went silent stay so, and stay open. */
    restore() {
      isSilent = false;
      lastWords = undefined;
    },
    close() {
      for (const socket of sockets) socket.destroy();
      proxy.close();
    },
  };
}
