import { Game, levelOf } from '../../engine/game';
import { UnplayableLevel } from '../../engine/stage';
import type { App } from '../app';
import { type Choice, setupFor } from '../choice';
import { byId } from '../dom';
import type { Command } from '../input/controls';
import { introduceGhosts } from '../screens/cast';
import { levelReached } from '../storage/progress';
import { bestScore } from '../storage/scores';
import { showMistakes } from '../view/mistakes';
import { describeProblem } from '../../maze/problem';
import type { Scene } from './scene';

/** The title screen, with the chosen maze on show beside it. */
export class TitleScene implements Scene {
  private readonly picker = byId<HTMLSelectElement>('maze-picker');
  private readonly playButton = byId<HTMLButtonElement>('play');

  constructor(
    private readonly app: App,
    private choice: Choice,
    private notice = '',
  ) {}

  enter(): void {
    this.app.setPhase('title');
    this.listMazes();
    this.preview();
    this.picker.onchange = () => this.choose({ startLevel: Number(this.picker.value) });
    this.playButton.onclick = () => this.app.play(this.choice);
    this.app.screens.show(byId('title'));
  }

  command(command: Command): void {
    if (command === 'start') this.playButton.click();
  }

  private choose(change: Partial<Choice>): void {
    this.choice = { ...this.choice, ...change };
    this.notice = '';
    this.preview();
  }

  /** Every maze reached so far, and the one that a link asked for. */
  private listMazes(): void {
    const { rules, startLevel } = this.choice;
    const reached = Math.min(levelReached(rules.id), rules.lastLevel ?? rules.levels.length);
    const numbers = new Set([...Array.from({ length: reached }, (_, i) => i + 1), startLevel]);
    const options = [...numbers].map(
      (number) =>
        new Option(`${number}. ${levelOf({ rules }, number).name ?? 'Maze'}`, String(number)),
    );
    this.picker.replaceChildren(...options);
    this.picker.value = String(startLevel);
  }

  private preview(): void {
    const { view } = this.app;
    let notice = this.notice;
    try {
      const game = new Game(setupFor(this.choice));
      view.hud.record = bestScore(game.rules.id);
      view.draw(game, { rate: 1, demo: true });
      introduceGhosts(game.stage.ghosts);
      this.playButton.disabled = false;
    } catch (error) {
      if (!(error instanceof UnplayableLevel)) throw error;
      showMistakes(error);
      notice = `This maze can't be played yet. ${describeProblem(error.problems[0])}`;
      this.playButton.disabled = true;
    }
    byId('notice').textContent = notice;
    byId('notice').hidden = notice === '';
  }
}
