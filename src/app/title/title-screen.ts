import type { RuleSet } from '../../engine/rule-set';
import { Component, element, keepFocusOff } from '../../play/dom';
import { RULE_SETS } from '../../rules/rule-sets';
import { drawGhostList } from './ghost-list';
import type { Introduction } from './introduction';
import { drawLogo } from './logo';
import type { PickerOption, PickerOptions } from './options';
import markup from './title.html';

export interface TitleModel extends Introduction {
  readonly heading?: { readonly title: string; readonly author: string };
  readonly rules: RuleSet;
  readonly games: PickerOptions;
  /** The id of the game that is picked. */
  readonly source: string;
  readonly levels: PickerOptions;
  readonly startLevel: number;
  /** Another of the site's packs, to point the player at. */
  readonly nextPack?: PickerOption;
  /** For a game that came as a link or a file, whether it is in the collection. */
  readonly isKept?: boolean;
  readonly practice: boolean;
  readonly canPlay: boolean;
  readonly notice: string;
}

export interface TitleScreenActions {
  play(): void;
  pickRules(rules: RuleSet): void;
  pickGame(source: string): void;
  pickLevel(number: number): void;
  togglePractice(): void;
  toggleKept(): void;
  edit(): void;
  openFile(file: File): void;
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
  private readonly listed = new Map<string, string>();

  constructor(private readonly actions: TitleScreenActions) {
    super(markup);
    const { part } = this;
    drawLogo(part('logo-walls'));
    const rules = part<HTMLSelectElement>('rules-picker');
    rules.append(...RULE_SETS.map(option));
    rules.onchange = () => actions.pickRules(RULE_SETS[rules.selectedIndex]);
    const maze = part<HTMLSelectElement>('maze-picker');
    maze.onchange = () => actions.pickGame(maze.value);
    const level = part<HTMLSelectElement>('level-picker');
    level.onchange = () => actions.pickLevel(Number(level.value));
    part('keep').onclick = actions.toggleKept;
    keepFocusOff(part('keep'));
    part('play').onclick = actions.play;
    part('practice').onclick = actions.togglePractice;
    keepFocusOff(part('practice'));
    part('multiplayer').onclick = actions.openMultiplayer;
    part('edit').onclick = actions.edit;
    part('title-settings').onclick = actions.openSettings;

    const file = part<HTMLInputElement>('replay-file');
    part('open-replay').onclick = () => file.click();
    file.onchange = () => {
      if (file.files?.[0]) actions.openFile(file.files[0]);
      // Otherwise picking the same file again would be no change.
      file.value = '';
    };
  }

  draw(model: TitleModel): void {
    const { part } = this;
    part<HTMLSelectElement>('rules-picker').value = model.rules.id;
    part('rules-summary').textContent = model.summary;
    this.fillPicker('maze-picker', model.games, model.source);
    this.fillPicker('level-picker', model.levels, String(model.startLevel));
    part('level-choice').hidden = model.levels[''].length < 2;
    this.drawHeading(model);
    this.drawNextPack(model.nextPack);
    drawGhostList(part('ghost-list'), model.ghosts);
    part('practice').setAttribute('aria-checked', String(model.practice));
    part<HTMLButtonElement>('play').disabled = !model.canPlay;
    part('notice').textContent = model.notice;
    part('notice').hidden = model.notice === '';
  }

  showOfflineReady(): void {
    this.part('offline-ready').textContent = 'Ready to play offline';
  }

  drawOnline(buttons: OnlineButtons): void {
    const { part } = this;
    part('play-online').hidden = part('title-online').hidden = false;
    part('play-online').onclick = buttons.playOnline;
    part('open-leaderboard').onclick = buttons.openLeaderboard;
    part('open-account').onclick = buttons.openAccount;
    part('open-account').textContent = buttons.isSignedIn ? 'Account' : 'Sign in';
  }

  focusPlay(): void {
    this.part('play').focus();
  }

  private drawHeading({ heading, isKept }: TitleModel): void {
    const { part } = this;
    const { title = '', author = '' } = heading ?? {};
    part('pack-heading').hidden = !heading;
    part('pack-title').textContent = part('pack-title').title = title;
    part('pack-author').replaceChildren(...(author ? ['by ', element('bdi', '', author)] : []));
    part('keep').hidden = isKept === undefined;
    part('keep').textContent = isKept ? 'Remove from collection' : 'Add to collection';
    part('edit').textContent = isKept === undefined ? 'Level editor' : 'Remix in the editor';
  }

  private drawNextPack(next?: PickerOption): void {
    const button = this.part('next-pack');
    button.hidden = !next;
    if (!next) return;
    button.textContent = `Try ${next.name}`;
    button.onclick = () => {
      this.actions.pickGame(next.id);
      this.focusPlay();
    };
  }

  /** The options are replaced only when they change, since that would close an open list. */
  private fillPicker(id: string, groups: PickerOptions, value: string): void {
    const picker = this.part<HTMLSelectElement>(id);
    const wanted = JSON.stringify(groups);
    if (wanted !== this.listed.get(id)) {
      picker.replaceChildren(...Object.entries(groups).flatMap(group));
    }
    this.listed.set(id, wanted);
    picker.value = value;
  }
}

function group([label, options]: [string, readonly PickerOption[]]): HTMLElement[] {
  if (label === '' || options.length === 0) return options.map(option);
  return [Object.assign(element('optgroup', '', ...options.map(option)), { label })];
}

function option({ id, name }: PickerOption): HTMLOptionElement {
  return new Option(name, id);
}
