import { Game, levelOf } from '../../engine/game';
import { UnplayableLevel } from '../../engine/stage';
import { describeProblem } from '../../maze/problem';
import { RULE_SETS } from '../../rules/rule-sets';
import type { App } from '../app';
import { type Choice, setupFor } from '../choice';
import { byId } from '../dom';
import type { Command } from '../input/controls';
import { introduceGhosts } from '../screens/cast';
import { levelReached } from '../storage/progress';
import { bestScore } from '../storage/scores';
import { showMistakes } from '../view/mistakes';
import { Demo } from './demo';
import type { Scene } from './scene';

/** The title screen, with the chosen maze on show beside it. */
export class TitleScene implements Scene {
  private readonly rulesPicker = byId<HTMLSelectElement>('rules-picker');
  private readonly mazePicker = byId<HTMLSelectElement>('maze-picker');
  private readonly playButton = byId<HTMLButtonElement>('play');
  private demo: Demo | null = null;

  constructor(
    private readonly app: App,
    private notice = '',
  ) {}

  enter(): void {
    const { app, rulesPicker, mazePicker } = this;
    rulesPicker.replaceChildren(...RULE_SETS.map(({ id, name }) => new Option(name, id)));
    rulesPicker.onchange = () =>
      this.choose({ rules: RULE_SETS[rulesPicker.selectedIndex], startLevel: 1 });
    mazePicker.onchange = () => this.choose({ startLevel: Number(mazePicker.value) });
    byId('practice').onclick = () => this.choose({ practice: !app.choice.practice });
    this.playButton.onclick = () => app.play(app.choice);
    app.setPhase('title');
    this.listMazes();
    this.show();
    app.screens.show(byId('title'));
  }

  advance(ticks: number): void {
    this.demo?.advance(ticks);
  }

  command(command: Command): void {
    if (command === 'start') this.playButton.click();
  }

  private choose(change: Partial<Choice>): void {
    this.app.choice = { ...this.app.choice, ...change };
    this.notice = '';
    if (change.rules) this.listMazes();
    this.show();
  }

  /** Every maze reached so far, and the one that a link asked for. */
  private listMazes(): void {
    const { rules, startLevel } = this.app.choice;
    const reached = Math.min(levelReached(rules.id), rules.lastLevel ?? rules.levels.length);
    const numbers = new Set([...Array.from({ length: reached }, (_, i) => i + 1), startLevel]);
    const options = [...numbers].map(
      (number) =>
        new Option(`${number}. ${levelOf({ rules }, number).name ?? 'Maze'}`, String(number)),
    );
    this.mazePicker.replaceChildren(...options);
    this.mazePicker.value = String(startLevel);
  }

  private show(): void {
    const { rules, practice = false } = this.app.choice;
    this.rulesPicker.value = rules.id;
    byId('rules-summary').textContent = rules.summary;
    byId('practice').setAttribute('aria-checked', String(practice));
    const fault = this.preview();
    this.playButton.disabled = fault !== null;
    byId('notice').textContent = fault ?? this.notice;
    byId('notice').hidden = (fault ?? this.notice) === '';
  }

  /** Draws the chosen maze, or returns what is wrong with it. */
  private preview(): string | null {
    const { view, choice } = this.app;
    this.demo = null;
    try {
      const game = new Game(setupFor(choice));
      view.hud.record = bestScore(game.rules.id);
      view.draw(game, { rate: 1 });
      introduceGhosts(game.stage.ghosts);
      this.demo = new Demo(view, game);
      return null;
    } catch (error) {
      if (!(error instanceof UnplayableLevel)) throw error;
      showMistakes(error);
      return `This maze can't be played yet. ${describeProblem(error.problems[0])}`;
    }
  }
}
