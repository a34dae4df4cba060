import type { Game } from '../../engine/game';
import type { Recording } from '../../engine/recording';
import { BadReplay } from '../../formats/replay/faults';
import { replayText } from '../../formats/replay/replay-file';
import { replayHash } from '../../formats/replay/replay-link';
import type { App } from '../app';
import { byId, element } from '../dom';
import { copyText, download } from '../handover';
import { watchReplay } from './replay-scene';

/** The game that the end screen is showing. */
interface Ending {
  readonly app: App;
  readonly game: Game;
  readonly recording: Recording;
}

export function watch({ app, game, recording }: Ending): Promise<void> {
  const { scene } = app;
  const showEndAgain = (): void => {
    app.setPhase(game.state.phase);
    app.view.draw(game, { rate: 1 });
    app.screens.show(byId('end'), byId('watch-replay'));
  };
  // Entering the finished game's own scene again would start it afresh.
  return watchReplay(app, recording, () =>
    app.go({ enter: showEndAgain, command: (command) => scene?.command?.(command) }),
  );
}

export function save({ game, recording }: Ending): Promise<void> {
  return unlessTooLong(() => {
    const name = `gridchomp-${game.rules.id}-${game.state.score}.json`;
    download(name, replayText(recording));
    remark(`Saving ${name}`);
  });
}

export function copy({ recording }: Ending): Promise<void> {
  return unlessTooLong(async () => {
    const link = new URL(location.pathname + (await replayHash(recording)), location.href).href;
    if (await copyText(link)) return remark('The link is copied.');
    const box = element('span', 'replay-link', link);
    remark('The browser refused to copy. Copy the link from here:', box);
    getSelection()?.selectAllChildren(box);
  });
}

async function unlessTooLong(action: () => void | Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof BadReplay)) throw error;
    remark(error.message);
  }
}

function remark(...parts: (Node | string)[]): void {
  byId('replay-remark').replaceChildren(...parts);
  byId('replay-remark').scrollIntoView({ block: 'nearest' });
}
