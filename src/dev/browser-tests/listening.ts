/** Runs in the page: notes which files are decoded and played, on the real audio engine. */
export function listenIn() {
  const heard = (window.heard = { decoded: 0, played: [] });
  const names = new WeakMap();
  const wrap = ({ prototype }, method, after) => {
    const original = prototype[method];
    prototype[method] = function (...given) {
      return after(this, original.apply(this, given), ...given);
    };
  };
  wrap(Response, 'arrayBuffer', async ({ url }, bytes) => {
    names.set(await bytes, url.match(/([a-z-]+)\.\w+(\?.*)?$/)[1]);
    return bytes;
  });
  wrap(BaseAudioContext, 'decodeAudioData', async (_, buffer, bytes) => {
    names.set(await buffer, names.get(bytes));
    heard.decoded++;
    return buffer;
  });
  wrap(BaseAudioContext, 'createGain', (_, gain) => (heard.output = gain));
  const sources = new Set();
  wrap(AudioBufferSourceNode, 'start', (source) => {
    sources.add(source);
    heard.played.push(names.get(source.buffer));
  });
  wrap(AudioScheduledSourceNode, 'stop', (source) => void sources.delete(source));
  heard.loops = () =>
    [...sources].filter(({ loop }) => loop).map(({ buffer }) => names.get(buffer));
}
