import type { GhostRole } from '../../engine/ghost-roles';
import { PERSONALITIES } from '../../engine/personalities';
import type { RuleSet } from '../../engine/rule-set';
import { Component, element, keepFocusOff } from '../../play/dom';
import { RULE_SETS } from '../../rules/rule-sets';
import { drawLogo } from './logo';
import markup from './title.html';

const MOST_GHOSTS_SHOWN = 4;

export interface MazeOption {
  readonly id: string;
  readonly name: string;
}

export interface TitleModel {
  readonly rules: RuleSet;
  readonly mazes: readonly MazeOption[];
  readonly myLevels: readonly MazeOption[];
  /** The id of the maze that is picked. */
  readonly maze: string;
  readonly ghosts: readonly GhostRole[];
  readonly practice: boolean;
  readonly canPlay: boolean;
  readonly notice: string;
}

export interface TitleScreenActions {
  play(): void;
  pickRules(rules: RuleSet): void;
  pickMaze(id: string): void;
  togglePractice(): void;
  edit(): void;
  watch(file: File): void;
  openSettings(): void;
  openMultiplayer(): void;
}

/** The buttons that a site with a server adds. */
export interface OnlineButtons {
  readonly isSignedIn: boolean;
  playOnline(): void;
  openLeaderboard(): void;
  openAccount(): void;
}

export class TitleScreen extends Component {
  private listed = '';

  constructor(actions: TitleScreenActions) {
    super(markup);
    const { part } = this;
    drawLogo(part('logo-walls'));
    const rules = part<HTMLSelectElement>('rules-picker');
    rules.append(...RULE_SETS.map(option));
    rules.onchange = () => actions.pickRules(RULE_SETS[rules.selectedIndex]);
    const maze = part<HTMLSelectElement>('maze-picker');
    maze.onchange = () => actions.pickMaze(maze.value);
    part('play').onclick = actions.play;
    part('practice').onclick = actions.togglePractice;
    keepFocusOff(part('practice'));
    part('multiplayer').onclick = actions.openMultiplayer;
    part('edit').onclick = actions.edit;
    part('title-settings').onclick = actions.openSettings;

    const file = part<HTMLInputElement>('replay-file');
    part('open-replay').onclick = () => file.click();
    file.onchange = () => {
      if (file.files?.[0]) actions.watch(file.files[0]);
      // Otherwise picking the same file again would be no change.
      file.value = '';
    };
  }

  draw(model: TitleModel): void {
    const { part } = this;
    part<HTMLSelectElement>('rules-picker').value = model.rules.id;
    part('rules-summary').textContent = model.rules.summary;
    this.listMazes(model);
    part('ghost-list').replaceChildren(...model.ghosts.slice(0, MOST_GHOSTS_SHOWN).map(ghostCard));
    part('practice').setAttribute('aria-checked', String(model.practice));
    part<HTMLButtonElement>('play').disabled = !model.canPlay;
    part('notice').textContent = model.notice;
    part('notice').hidden = model.notice === '';
  }

  drawOnline(buttons: OnlineButtons): void {
    const { part } = this;
    part('play-online').hidden = part('title-online').hidden = false;
    part('play-online').onclick = buttons.playOnline;
    part('open-leaderboard').onclick = buttons.openLeaderboard;
    part('open-account').onclick = buttons.openAccount;
    part('open-account').textContent = buttons.isSignedIn ? 'Account' : 'Sign in';
  }

  /** The options are replaced only when they change, since that would close an open list. */
  private listMazes({ mazes, myLevels, maze }: TitleModel): void {
    const picker = this.part<HTMLSelectElement>('maze-picker');
    const wanted = JSON.stringify([mazes, myLevels]);
    if (wanted !== this.listed) {
      const group = element('optgroup', '', ...myLevels.map(option));
      group.label = 'My levels';
      picker.replaceChildren(...mazes.map(option), ...(myLevels.length > 0 ? [group] : []));
    }
    this.listed = wanted;
    picker.value = maze;
  }
}

function option({ id, name }: MazeOption): HTMLOptionElement {
  return new Option(name, id);
}

/** The ghosts in the row look toward its middle. */
function ghostCard({ id, personality }: GhostRole, index: number, row: GhostRole[]): HTMLElement {
  const picture = element('div', `ghost looks-${index < row.length / 2 ? 'right' : 'left'}`);
  const { summary } = PERSONALITIES[personality];
  return element('li', `ghost-${id}`, picture, element('b', '', personality), summary);
}
