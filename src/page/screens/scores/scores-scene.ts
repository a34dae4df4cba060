import { times } from 'lodash-es';
import { levelOf } from '../../../engine/setup';
import { gameKey, mazeCount, mazeKey } from '../../../formats/content-key';
import { challengeHash } from '../../../formats/replay/challenge-link';
import { readReplayLink, replayHash } from '../../../formats/replay/replay-link';
import { Component, element } from '../../../play/dom';
import type { Command } from '../../../play/input/controls';
import { rulesFor } from '../../../rules/rule-sets';
import { bestReplays } from '../../storage/best-replays';
import { type ScoreEntry, scores, topTen } from '../../storage/scores';
import type { Display, Scene } from '../../ui/scene';
import { linkTo } from '../../ui/share';
import { waiting } from '../../ui/waiting/waiting';
import { isPicked, shelves } from '../gallery/shelves';
import { ShareNote } from '../../ui/share-note';
import type { Selection } from '../title/selection';
import { scoreRows } from './score-rows';
import markup from './scores.html';

export interface ScoresActions {
  watch(replayLink: string, initials: string): void;
  back(): void;
}

/** This browser's top ten of any game or maze, and the replay of a game's best. */
export class ScoresScene extends Component implements Scene {
  private readonly note = new ShareNote();
  private readonly gamePicker = this.part<HTMLSelectElement>('scores-game');
  /** Its first option is the whole game, so an option's index is its maze's number. */
  private readonly mazePicker = this.part<HTMLSelectElement>('scores-maze');

  constructor(
    private readonly display: Display,
    private readonly selection: Selection,
    private readonly actions: ScoresActions,
  ) {
    super(markup);
    this.listGames();
    this.mazePicker.onchange = () => this.drawScores();
    this.part('best-run').after(this.note.root);
    this.part('close-scores').onclick = actions.back;
    selection.onChange = () => this.drawGame();
    this.drawGame();
    if (selection.picked.status === 'unread') selection.refresh();
  }

  enter(signal: AbortSignal): void {
    const { mounted, screens } = this.display;
    mounted.setPhase('menu');
    scores.watch(() => this.drawScores(), signal);
    this.drawScores();
    screens.show(this.root, this.gamePicker);
  }

  command(command: Command): void {
    if (command === 'back') this.actions.back();
  }

  showError(message: string): void {
    this.part('scores-remark').textContent = message;
  }

  private listGames(): void {
    const { gamePicker, selection } = this;
    const listed = shelves(selection);
    const games = listed.flatMap(([, shelf]) => shelf);
    for (const [label, shelf] of listed) {
      const options = shelf.map(({ name }) => new Option(name));
      gamePicker.append(Object.assign(element('optgroup', '', ...options), { label }));
    }
    gamePicker.selectedIndex = games.findIndex((game) => isPicked(game, selection));
    gamePicker.onchange = () => {
      const { source, rules } = games[gamePicker.selectedIndex];
      selection.pickGame(source, rules);
    };
  }

  private drawGame(): void {
    const { choice, picked } = this.selection;
    if (picked.status === 'reading') return;
    const count = picked.status === 'chosen' && mazeCount(choice) > 1 ? mazeCount(choice) : 0;
    const names = times(count, (n) => `${n + 1}. ${levelOf(choice, n + 1).name || 'Maze'}`);
    this.mazePicker.replaceChildren(...['Whole game', ...names].map((name) => new Option(name)));
    this.drawScores();
  }

  private drawScores(): void {
    const { choice, picked } = this.selection;
    const number = this.mazePicker.selectedIndex;
    const key = number > 0 ? mazeKey(choice, number) : gameKey(choice);
    const entries = picked.status === 'chosen' ? topTen(key) : [];
    const under =
      !choice.pack.repeats && choice.rules !== rulesFor(choice.pack)
        ? `${choice.rules.name} rules. `
        : '';
    const remark = under + (entries.length > 0 ? '' : 'No scores yet.');
    this.part('scores-list').replaceChildren(...scoreRows(entries));
    this.part('scores-list').hidden = entries.length === 0;
    this.showError(picked.status === 'failed' ? picked.reason : remark.trim());
    this.offerReplay(key, entries);
  }

  /** A best whose replay is too large to keep leaves the one before on offer. */
  private offerReplay(key: string, entries: readonly ScoreEntry[]): void {
    const { part, note } = this;
    const kept = bestReplays.get()[key];
    const best = entries.find(({ at }) => at === kept?.at);
    note.root.replaceChildren();
    part('best-run').hidden = !best;
    if (!best) return;
    part('watch-best').textContent = `Watch ${kept.score}`;
    part('watch-best').onclick = () => this.actions.watch(kept.link, best.initials);
    part('send-best').onclick = () =>
      void note.copy(this.challengeLink(kept.link, best.initials), 'The challenge link is copied.');
  }

  /** A stored replay still has some idle presses, and the link is shorter without them. */
  private async challengeLink(stored: string, initials: string): Promise<string> {
    const hash = await waiting.run('Making the link…', async (run) =>
      replayHash(await readReplayLink(stored, run), run),
    );
    return linkTo(challengeHash(hash, initials));
  }
}
