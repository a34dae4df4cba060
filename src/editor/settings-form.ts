import type { Level, LevelGhost } from '../engine/level';
import { onLevel } from '../engine/rule-set';
import { MAX_GHOSTS } from '../maze/limits';
import { Component } from '../play/dom';
import { RULE_SETS, rulesFor } from '../rules/rule-sets';
import type { Draft } from './draft';
import { GHOST_LOOKS, ghostRow } from './ghost-row';
import { numberIn } from './number-field';
import markup from './settings-form.html';

/** The level's ghosts, or else the rule set's, which only need naming. */
export function ghostsOf(level: Level): readonly LevelGhost[] {
  return level.ghosts ?? rulesFor(level).ghosts.map(({ id }) => ({ id }));
}

/** The level's rule set, colours, energizer time and ghosts. */
export class SettingsForm extends Component {
  private readonly rules = this.part<HTMLSelectElement>('level-rules');
  private readonly energizer = this.part<HTMLInputElement>('level-energizer');
  private ghostsShown = '';

  constructor(private readonly draft: () => Draft) {
    super(markup);
    const { rules, energizer } = this;
    rules.append(...RULE_SETS.map((set) => new Option(set.name, set.id)));
    rules.onchange = () => draft().set({ rules: rules.value });
    energizer.onchange = () => draft().set({ energizerSeconds: numberIn(energizer) });
    for (const part of ['wall', 'dot'] as const) {
      const input = this.part<HTMLInputElement>(`level-${part}`);
      input.oninput = () =>
        draft().set({ colors: { ...draft().level.colors, [part]: input.value } }, input);
    }
    this.part('reset-ghosts').onclick = () => draft().set({ ghosts: undefined });
    this.part('add-ghost').onclick = () => {
      const ghosts = ghostsOf(draft().level);
      const unused = GHOST_LOOKS.find((look) => ghosts.every(({ id }) => id !== look));
      const id = unused ?? GHOST_LOOKS[ghosts.length % GHOST_LOOKS.length];
      draft().set({ ghosts: [...ghosts, { id }] });
    };
  }

  show(): void {
    const { level } = this.draft();
    const rules = rulesFor(level);
    this.rules.value = rules.id;
    this.energizer.value = String(level.energizerSeconds ?? '');
    this.energizer.placeholder = String(onLevel(rules.energizerSeconds, 1));
    for (const part of ['wall', 'dot'] as const) {
      const input = this.part<HTMLInputElement>(`level-${part}`);
      input.style.color = level.colors?.[part] ?? `var(--default-${part})`;
      input.value = toHex(getComputedStyle(input).color);
    }

    const ghosts = ghostsOf(level);
    this.part<HTMLButtonElement>('add-ghost').disabled = ghosts.length >= MAX_GHOSTS;
    this.part('reset-ghosts').hidden = !level.ghosts;
    const wanted = JSON.stringify([rules.id, ghosts]);
    if (wanted !== this.ghostsShown) this.listGhosts(level, ghosts);
    this.ghostsShown = wanted;
  }

  private listGhosts(level: Level, ghosts: readonly LevelGhost[]): void {
    const list = this.part('level-ghosts');
    const controls = (): HTMLElement[] => [
      ...list.querySelectorAll<HTMLElement>('select, input, button'),
    ];
    const focused = controls().findIndex((control) => control === document.activeElement);
    const setGhosts = (changed: readonly LevelGhost[]): void =>
      this.draft().set({ ghosts: changed });
    list.replaceChildren(
      ...ghosts.map((_, index) => ghostRow(ghosts, index, rulesFor(level), setGhosts)),
    );
    if (focused >= 0) (controls().at(focused) ?? this.part('add-ghost')).focus();
  }
}

/** A colour field takes only #rrggbb, and a computed colour is always rgb(). */
function toHex(rgb: string): string {
  const channels = (rgb.match(/\d+/g) ?? ['0', '0', '0']).slice(0, 3);
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
}
