import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

/** The message with which a client asks PostgreSQL for TLS. */
const SSL_REQUEST = Buffer.from('0000000804d2162f', 'hex');

/** A proxy to a PostgreSQL on loopback, which declines TLS as a server with `ssl = off` does. */
export async function startNoTlsProxy(port: number) {
  let declined = 0;
  const proxy = createServer((near) => {
    near.on('error', () => near.destroy());
    near.once('data', function begin(message) {
      if (message.equals(SSL_REQUEST)) {
        declined++;
        return near.once('data', begin).write('N');
      }
      const far = connect(port, '127.0.0.1');
      far.write(message);
      pipeline(near, far, near, () => far.destroy());
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (proxy.address() as AddressInfo).port,
    declined: () => declined,
    close: () => void proxy.close(),
  };
}
