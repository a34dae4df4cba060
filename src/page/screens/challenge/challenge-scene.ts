import { Game } from '../../../engine/game';
import { isOwnGame } from '../../../engine/setup';
import { gameKey } from '../../../formats/content-key';
import { titleOf } from '../../../formats/pack-of-one';
import { Component, element } from '../../../play/dom';
import type { Command } from '../../../play/input/controls';
import { bestScore } from '../../storage/scores';
import type { Display, Scene } from '../../ui/scene';
import { remarkOnSpeed } from '../play/kept';
import type { Challenge } from './challenge';
import markup from './challenge.html';
import { rivalMode } from './rival';

export interface ChallengeActions {
  beat(): void;
  watch(): void;
  exit(): void;
}

/** What a challenge link opens on: who scored what, over the maze that they started in. */
export class ChallengeScene extends Component implements Scene {
  constructor(
    private readonly display: Display,
    private readonly challenge: Challenge,
    private readonly actions: ChallengeActions,
  ) {
    super(markup);
    const { part } = this;
    const name = element('bdi', '', challenge.initials || 'A friend');
    part('challenge-heading').append(name, ' challenges you');
    part('challenge-score').textContent = String(challenge.score);
    part('beat-it').onclick = actions.beat;
    part('watch-challenge').onclick = actions.watch;
    part('leave-challenge').onclick = actions.exit;
  }

  enter(): void {
    const { mounted, screens } = this.display;
    const { setup, assisted } = this.challenge.recording;
    const { rules, pack, startLevel } = setup;
    const best = bestScore(gameKey(setup));
    const facts = [
      isOwnGame(setup) ? rules.name : titleOf(pack),
      startLevel > 1 && `from level ${startLevel}`,
      assisted && 'played with help',
    ];
    const yours = best ? ` Your best is ${best}.` : '';
    this.part('challenge-game').replaceChildren(
      `${facts.filter(Boolean).join(', ')}. You play the same mazes and seed, with their run beside you.${yours}`,
    );
    this.part('challenge-speed').textContent = remarkOnSpeed(rivalMode(this.challenge).choice);
    mounted.setPhase('menu');
    mounted.view.draw(new Game(setup), { rate: 0 });
    screens.show(this.root);
  }

  command(command: Command): void {
    if (command === 'back') this.actions.exit();
    if (command === 'start') this.actions.beat();
  }

  showError(message: string): void {
    this.part('challenge-game').textContent = message;
  }
}
