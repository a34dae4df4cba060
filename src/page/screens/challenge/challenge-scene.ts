import { html, type TemplateResult } from 'lit-html';
import { Game } from '../../../engine/game';
import { isOwnGame } from '../../../engine/setup';
import { gameKey } from '../../../formats/content-key';
import { titleOf } from '../../../formats/pack-of-one';
import type { Answered } from '../../../formats/replay/challenge-link';
import { dailyTwist } from '../../../generator/daily';
import type { Command } from '../../../play/input/controls';
import { asDailyGame } from '../../picking/choice';
import type { Scenes } from '../../scenes';
import { bestScore } from '../../storage/scores';
import { modeRule } from '../../ui/mode-rule';
import { hint } from '../../ui/notes';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { remarkOnSpeed } from '../play/kept';
import { nameTab } from '../title/site-games';
import { describeCaveats, describeWinner, isOnRecord } from './answer';
import type { Challenge } from './challenge';
import { rivalMode } from './rival';

/** What a challenge link opens on: who scored what, and who won if it is an answer, over the maze that they started in. */
export class ChallengeScene implements Scene {
  constructor(
    private readonly display: Display,
    private readonly challenge: Challenge,
    private readonly scenes: Pick<Scenes, 'play' | 'watch' | 'openHome'>,
  ) {}

  enter(): void {
    const { mounted, screens } = this.display;
    mounted.setPhase('menu');
    nameTab(this.challenge.recording.setup);
    mounted.view.draw(new Game(this.challenge.recording.setup), { rate: 0 });
    screens.show(this.view);
  }

  command(command: Command): void {
    if (command === 'back') this.display.back();
    if (command === 'start') this.beat();
  }

  private readonly beat = (): void => this.scenes.play(rivalMode(this.challenge));

  private readonly view: View = () => {
    const { challenge, scenes } = this;
    const watch = (): void => scenes.watch(challenge.recording, challenge.initials);
    const { answers } = challenge;
    return html`
      <section id="challenge" class="screen dialog" aria-labelledby="challenge-heading">
        <div id="challenge-result">
          ${answers ? answerResult(challenge, answers) : invitation(challenge)}
        </div>
        ${hint('challenge-game', describeGame(challenge))} ${modeRule(challenge.recording.setup)}
        ${hint('challenge-speed', remarkOnSpeed(rivalMode(challenge).choice))}
        <div class="menu">
          <button id="beat-it" class="primary" @click=${this.beat}>
            ${answers ? 'Go again' : 'Beat it'} <kbd>Enter</kbd>
          </button>
          <button id="watch-challenge" @click=${watch}>Watch</button>
          <button id="leave-challenge" class="link" @click=${() => scenes.openHome()}>
            Title screen
          </button>
        </div>
      </section>
    `;
  };
}

function invitation({ initials, score }: Challenge): TemplateResult {
  return html`
    <div class="face-off" aria-hidden="true">
      <span class="pacman stopped"></span>vs<span class="rival pacman stopped faces-left"></span>
    </div>
    <h2 id="challenge-heading"><bdi>${initials || 'A friend'}</bdi> challenges you</h2>
    <div id="challenge-score" class="big-score">${score}</div>
  `;
}

/** Both scores side by side. The winner wears the crown only if both are known to be true. */
function answerResult(answer: Challenge, first: Answered): TemplateResult {
  const isChecked = isOnRecord(answer, first);
  const lead = isChecked ? answer.score - first.score : 0;
  const crown = html`<i class="crown"></i>`;
  return html`
    <h2 id="challenge-heading"><bdi>${answer.initials || 'A friend'}</bdi> answers</h2>
    <div id="both-scores">
      <div>
        <div class="contender">${lead < 0 ? crown : ''}<span class="pacman stopped"></span></div>
        <bdi>${first.initials || 'Unsigned'}</bdi>
        <b id="answered-score" class="big-score">${first.score}</b>
        <small>${isChecked ? 'Challenge' : 'Challenge, unchecked'}</small>
      </div>
      <div class="rival">
        <div class="contender">
          ${lead > 0 ? crown : ''}<span class="rival pacman stopped faces-left"></span>
        </div>
        <bdi>${answer.initials || 'Unsigned'}</bdi>
        <b id="challenge-score" class="big-score">${answer.score}</b>
        <small>Answer</small>
      </div>
    </div>
    <h3 id="answer-verdict">${describeWinner(answer, first, isChecked)}</h3>
    ${hint('answer-caveats', describeCaveats(answer, first, isChecked))}
  `;
}

function describeGame({ recording: { setup, assisted }, answers }: Challenge): string {
  const best = bestScore(gameKey(setup));
  const { day } = asDailyGame(setup);
  const twist = day && dailyTwist(day);
  const title = isOwnGame(setup) ? setup.rules.name : titleOf(setup.pack);
  const facts = [
    twist ? `${title}: ${twist.name}` : title,
    setup.startLevel > 1 && `from level ${setup.startLevel}`,
    assisted && !answers && 'played with help',
  ];
  const sentences = [
    `${facts.filter(Boolean).join(', ')}.`,
    twist && twist.rule,
    'You play the same game, with their run beside you.',
    best > 0 && `Your best is ${best}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
