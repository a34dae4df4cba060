import { Game } from '../../engine/game';
import { UnplayableLevel } from '../../engine/stage';
import { describeFirstError } from '../../maze/problem';
import { RULE_SETS } from '../../rules/rule-sets';
import type { App } from '../app';
import { type Choice, setupFor } from '../choice';
import { byId } from '../dom';
import type { Command } from '../input/controls';
import { introduceGhosts } from '../screens/cast';
import { bestScore } from '../storage/scores';
import { showMistakes } from '../view/mistakes';
import { Demo } from './demo';
import { MazePicker } from './maze-picker';
import type { Scene } from './scene';

/** The title screen, with the chosen maze on show beside it. */
export class TitleScene implements Scene {
  private readonly rulesPicker = byId<HTMLSelectElement>('rules-picker');
  private readonly mazePicker = new MazePicker((value) => this.pickMaze(value));
  private readonly playButton = byId<HTMLButtonElement>('play');
  private demo: Demo | null = null;
  /** The latest pick of a maze. While it loads, a press of Play waits for it. */
  private pick = {};
  private loading = false;
  private askedToPlay = false;

  constructor(
    private readonly app: App,
    private notice = '',
  ) {}

  enter(): void {
    const { app, rulesPicker, mazePicker } = this;
    rulesPicker.replaceChildren(...RULE_SETS.map(({ id, name }) => new Option(name, id)));
    rulesPicker.onchange = () =>
      this.choose({ rules: RULE_SETS[rulesPicker.selectedIndex], startLevel: 1 });
    byId('practice').onclick = () => this.choose({ practice: !app.choice.practice });
    byId('edit').onclick = () => {
      // A draft that can't be played never became the choice, and is the one to mend.
      if (mazePicker.value.startsWith('draft-')) {
        app.choice = { ...app.choice, source: mazePicker.value };
      }
      app.edit();
    };
    this.playButton.onclick = () =>
      this.loading ? (this.askedToPlay = true) : app.play(app.choice);
    app.setPhase('title');
    mazePicker.list(app.choice);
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
    if (change.rules) this.mazePicker.list(this.app.choice);
    this.show();
  }

  /** `value` is a level number, or a source of another maze. */
  pickMaze(value: string): void {
    const { app } = this;
    const pick = (this.pick = {});
    if (Number(value)) {
      return this.choose({ startLevel: Number(value), level: undefined, source: undefined });
    }
    this.loading = true;
    app.load(import('../other-mazes'), null, async ({ chooseOther }) => {
      const chosen = await chooseOther(value, app.choice);
      if (app.scene !== this || this.pick !== pick) return;
      if (typeof chosen !== 'string') {
        const wasAsked = this.askedToPlay;
        this.choose(chosen);
        if (wasAsked) this.playButton.click();
      } else {
        this.notice = chosen;
        this.show();
        // A link that fails as the page opens leaves the built-in maze picked, and playable.
        this.playButton.disabled ||= this.mazePicker.value === value;
      }
    });
  }

  private show(): void {
    const { rules, practice = false } = this.app.choice;
    this.loading = this.askedToPlay = false;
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
      return `This maze can't be played yet. ${describeFirstError(error.problems)}`;
    }
  }
}
