import { html, nothing, type TemplateResult } from 'lit-html';
import { levelOf, type Setup } from '../../engine/setup';
import { describeRule } from '../../play/view/goal-words';

/** A mode's rule, for each screen that starts a game. The default rule set needs none. */
export function modeRule(game: Omit<Setup, 'seed'>): TemplateResult | typeof nothing {
  const rule = describeRule(game.rules, levelOf(game, game.startLevel));
  return rule ? html`<p class="mode-rule">${rule}</p>` : nothing;
}
