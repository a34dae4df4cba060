import { html, nothing, type TemplateResult } from 'lit-html';
import { times } from 'lodash-es';
import { levelOf } from '../../../engine/setup';
import { gameKey, mazeCount, mazeKey } from '../../../formats/content-key';
import { challengeHash } from '../../../formats/replay/challenge-link';
import { inLookOf } from '../../../formats/replay/in-look-of';
import { makingReplay } from '../../../formats/replay/make-replay';
import type { Replay } from '../../../formats/replay/replay';
import { readReplayLink, shortHashOf } from '../../../formats/replay/replay-link';
import type { Runner } from '../../../formats/work';
import { rulesFor } from '../../../rules/rule-sets';
import type { Selection } from '../../picking/selection';
import { nameOfSource } from '../../picking/source';
import type { Scenes } from '../../scenes';
import { bestReplays } from '../../storage/best-replays';
import { type ScoreEntry, scores, topTen } from '../../storage/scores';
import { hint } from '../../ui/notes';
import { picker } from '../../ui/picker';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { linkTo } from '../../ui/share';
import { ShareNote } from '../../ui/share-note';
import { waiting } from '../../ui/waiting/waiting';
import { shelves } from '../gallery/shelves';
import { orReason } from '../replay/open-replay';
import { scoreList } from './score-list';

/** This browser's top ten of any game or maze, and the replay of a game's best. */
export class ScoresScene implements Scene {
  private readonly note = new ShareNote();
  /** The number of the maze whose scores are shown, or 0 for the whole game. */
  private maze = 0;
  private error = '';

  constructor(
    private readonly display: Display,
    private readonly selection: Selection,
    private readonly scenes: Pick<Scenes, 'openReplay'>,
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

  showError(message: string): void {
    this.error = message;
    this.display.screens.redraw();
  }

  private readonly view: View = () => {
    const { display, selection, maze } = this;
    const { source, choice, isReady, failure } = selection;
    const key = maze > 0 ? mazeKey(choice, maze) : gameKey(choice);
    const entries = isReady ? topTen(key) : [];
    const hasOtherRules = source.kind !== 'own' && choice.rules !== rulesFor(choice.pack);
    const remarks = [
      ...(hasOtherRules ? [`${choice.rules.name} rules.`] : []),
      ...(entries.length === 0 ? ['No scores yet.'] : []),
    ];
    const remark = this.error || failure || (isReady ? remarks.join(' ') : '');
    return html`
      <section id="scores" class="screen dialog" aria-labelledby="scores-heading">
        <h2 id="scores-heading">Scores</h2>
        <div class="menu">${this.gamePicker()} ${this.mazePicker()}</div>
        <div id="scores-found">
          ${scoreList('scores-list', entries)} ${hint('scores-remark', remark, 'status')}
        </div>
        <div id="scores-menu" class="menu">
          ${this.bestRun(key, entries) ?? nothing} ${this.note.root}
          <button id="close-scores" class="link" @click=${display.back}>Back <kbd>Esc</kbd></button>
        </div>
      </section>
    `;
  };

  private gamePicker(): TemplateResult {
    const { selection } = this;
    const games = shelves(selection).flatMap(({ heading: group, games: cards }) =>
      cards.map(({ source, name }) => ({ value: source, label: name, group })),
    );
    const picked = games.find(
      ({ value }) => nameOfSource(value) === nameOfSource(selection.source),
    );
    return picker({
      id: 'scores-game',
      label: 'Game',
      options: games,
      value: picked?.value ?? selection.source,
      onPick: (source) => {
        selection.pick(source);
        this.showMaze(0);
        selection.refresh();
      },
      autofocus: true,
    });
  }

  /** A game of one maze has only one top ten, so its maze isn't listed. */
  private mazePicker(): TemplateResult {
    const { choice, isReady } = this.selection;
    const count = isReady && mazeCount(choice) > 1 ? mazeCount(choice) : 0;
    const names = times(count, (n) => `${n + 1}. ${levelOf(choice, n + 1).name || 'Maze'}`);
    return picker({
      id: 'scores-maze',
      label: 'Maze',
      options: ['Whole game', ...names].map((label, value) => ({ label, value })),
      value: this.maze,
      onPick: (maze) => this.showMaze(maze),
    });
  }

  private showMaze(maze: number): void {
    this.maze = maze;
    this.note.clear();
    this.showError('');
  }

  /** If a best game's replay was too large to keep, the best before it stays on offer. */
  private bestRun(key: string, entries: readonly ScoreEntry[]): TemplateResult | undefined {
    const kept = bestReplays.get()[key];
    const entry = entries.find(({ at }) => at === kept?.at);
    if (!entry) return undefined;
    const { score, link } = kept;
    const { choice } = this.selection;
    const read = async (run: Runner): Promise<Replay> =>
      inLookOf(choice, await readReplayLink(link, run));
    const watch = (): void =>
      this.scenes.openReplay((run) => orReason(() => read(run)), entry.initials);
    const send = (): void =>
      void this.note.copy(challengeLink(read, entry.initials), 'The challenge link is copied.');
    return html`
      <div id="best-run" class="row">
        <button id="watch-best" @click=${watch}>Watch ${score}</button>
        <button id="send-best" @click=${send}>Challenge a friend</button>
      </div>
    `;
  }
}

/** A stored replay still has some idle presses, and the link is shorter without them. */
async function challengeLink(
  read: (run: Runner) => Promise<Replay>,
  initials: string,
): Promise<string> {
  const hash = await waiting.run('Making the link…', async (run) =>
    shortHashOf(await run(makingReplay(await read(run)))),
  );
  return linkTo(challengeHash(hash, initials));
}
