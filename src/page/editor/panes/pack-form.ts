import { Component } from '../../../play/dom';
import { RULE_SETS, rulesFor } from '../../../rules/rule-sets';
import type { Draft } from '../draft/draft';
import { numberIn, showValue } from './fields';
import markup from './pack-form.html';

const TEXTS = ['title', 'author'] as const;

/** A pack's title, author, rule set and lives. A lone level doesn't show it. */
export class PackForm extends Component {
  private readonly rules = this.part<HTMLSelectElement>('pack-rules');
  private readonly lives = this.part<HTMLInputElement>('pack-lives');

  constructor(private readonly draft: () => Draft) {
    super(markup);
    const { rules, lives } = this;
    for (const name of TEXTS) {
      const field = this.part<HTMLInputElement>(`pack-${name}`);
      field.oninput = () => draft().setPack({ [name]: field.value || undefined }, field);
    }
    rules.append(...RULE_SETS.map((set) => new Option(set.name, set.id)));
    rules.onchange = () => draft().setPack({ rules: rules.value });
    lives.onchange = () => {
      draft().setPack({ lives: numberIn(lives) });
      // The number may have been held to its limits, and so be no change.
      this.show();
    };
  }

  show(): void {
    const { pack } = this.draft().contents;
    this.root.hidden = !pack;
    if (!pack) return;
    for (const name of TEXTS) showValue(this.part<HTMLInputElement>(`pack-${name}`), pack[name]);
    showValue(this.rules, pack.rules);
    showValue(this.lives, pack.lives);
    this.lives.placeholder = String(rulesFor(this.draft().level).lives);
  }
}
