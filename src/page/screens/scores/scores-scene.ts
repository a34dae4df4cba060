import { times } from 'lodash-es';
import { levelOf } from '../../../engine/setup';
import { gameKey, mazeCount, mazeKey } from '../../../formats/content-key';
import { challengeHash } from '../../../formats/replay/challenge-link';
import { readReplayLink, replayHash } from '../../../formats/replay/replay-link';
import type { Command } from '../../../play/input/controls';
import { rulesFor } from '../../../rules/rule-sets';
import type { Selection } from '../../picking/selection';
import { bestReplays } from '../../storage/best-replays';
import { type ScoreEntry, scores, topTen } from '../../storage/scores';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { linkTo } from '../../ui/share';
import { ShareNote } from '../../ui/share-note';
import { waiting } from '../../ui/waiting/waiting';
import { shelves } from '../gallery/shelves';
import { type ScoresButtons, type ScoresModel, scoresScreen } from './scores-screen';

export interface ScoresActions {
  watch(replayLink: string, initials: string): void;
  back(): void;
}

/** This browser's top ten of any game or maze, and the replay of a game's best. */
export class ScoresScene implements Scene {
  private readonly note = new ShareNote();
  private maze = 0;
  private error = '';

  constructor(
    private readonly display: Display,
    private readonly selection: Selection,
    private readonly actions: ScoresActions,
  ) {}

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    mounted.setPhase('menu');
    scores.watch(screens.redraw, signal);
    this.selection.onChange = screens.redraw;
    if (!this.selection.isReady) this.selection.refresh();
    screens.show(this.view);
  }

  leave(): void {
    this.selection.setAside();
  }

  command(command: Command): void {
    if (command === 'back') this.actions.back();
  }

  showError(message: string): void {
    this.error = message;
    this.display.screens.redraw();
  }

  private readonly view: View = () => {
    const { selection, maze } = this;
    const { source, choice, isReady, failure } = selection;
    const count = isReady && mazeCount(choice) > 1 ? mazeCount(choice) : 0;
    const key = maze > 0 ? mazeKey(choice, maze) : gameKey(choice);
    const entries = isReady ? topTen(key) : [];
    const hasOtherRules = source.kind !== 'own' && choice.rules !== rulesFor(choice.pack);
    const remarks = [
      ...(hasOtherRules ? [`${choice.rules.name} rules.`] : []),
      ...(entries.length === 0 ? ['No scores yet.'] : []),
    ];
    const model = {
      shelves: shelves(selection),
      source,
      mazeNames: times(count, (n) => `${n + 1}. ${levelOf(choice, n + 1).name || 'Maze'}`),
      maze,
      entries,
      remark: this.error || failure || (isReady ? remarks.join(' ') : ''),
      best: this.bestRun(key, entries),
      note: this.note.root,
    };
    return scoresScreen(model, this.buttons);
  };

  private readonly buttons: ScoresButtons = {
    pickGame: (source) => {
      this.selection.pick(source);
      this.showMaze(0);
      this.selection.refresh();
    },
    pickMaze: (maze) => this.showMaze(maze),
    back: () => this.actions.back(),
  };

  private showMaze(maze: number): void {
    this.maze = maze;
    this.note.clear();
    this.showError('');
  }

  /** If a best game's replay was too large to keep, the best before it stays on offer. */
  private bestRun(key: string, entries: readonly ScoreEntry[]): ScoresModel['best'] {
    const kept = bestReplays.get()[key];
    const entry = entries.find(({ at }) => at === kept?.at);
    if (!entry) return undefined;
    const { score, link } = kept;
    return {
      score,
      watch: () => this.actions.watch(link, entry.initials),
      send: () =>
        void this.note.copy(challengeLink(link, entry.initials), 'The challenge link is copied.'),
    };
  }
}

/** A stored replay still has some idle presses, and the link is shorter without them. */
async function challengeLink(stored: string, initials: string): Promise<string> {
  const hash = await waiting.run('Making the link…', async (run) =>
    replayHash(await readReplayLink(stored, run), run),
  );
  return linkTo(challengeHash(hash, initials));
}
