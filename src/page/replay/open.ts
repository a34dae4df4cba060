import { BadReplay, MAX_REPLAY_BYTES } from '../../formats/replay/faults';
import { readReplay } from '../../formats/replay/read-replay';
import type { Replay } from '../../formats/replay/replay';
import { readReplayLink } from '../../formats/replay/replay-link';
import type { App } from '../app';
import { watchReplay } from './replay-scene';

export function openLink(app: App): Promise<void> {
  return open(app, readReplayLink(location.hash), () => {
    // A reload should now show the title screen, and the same link should work again.
    history.replaceState(null, '', location.pathname + location.search);
    app.showTitle();
  });
}

export function openFile(app: App, file: File): Promise<void> {
  const reading = file
    .slice(0, MAX_REPLAY_BYTES + 1)
    .arrayBuffer()
    .then((buffer) => readReplay(new Uint8Array(buffer)));
  return open(app, reading, () => app.showTitle());
}

async function open(app: App, reading: Promise<Replay>, onExit: () => void): Promise<void> {
  try {
    await watchReplay(app, await reading, onExit);
  } catch (error) {
    // The browser refuses to read a folder, or a file that has gone.
    if (error instanceof DOMException) app.showTitle(app.choice, "That file can't be read.");
    else if (error instanceof BadReplay) app.showTitle(app.choice, error.message);
    else throw error;
  }
}
