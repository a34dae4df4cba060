import { clamp, sample } from 'lodash-es';
import type { Level } from '../engine/level';
import { generateMap } from '../generator/generate';
import { MAX_SIDE, MAX_TEXT_BYTES } from '../maze/limits';
import { tidyRows } from '../maze/rows';
import { byId, element, isTextField } from '../page/dom';
import { listMyLevels, myLevels } from '../page/storage/my-levels';
import { decode } from '../reader/decode';
import { RULE_SETS } from '../rules/rule-sets';
import { Draft } from './draft';
import { blankMap } from './drawing';

const SMALLEST_GENERATED = 15;
const SHIPPED = RULE_SETS.flatMap(({ id, levels }) =>
  levels.map((level) => ({ ...level, rules: id })),
);

/** A new draft of any level, even one with mistakes. */
export function draftOf(level: Level): Draft {
  const { rows } = tidyRows(level.map);
  return Draft.from({ ...level, map: rows.length > 0 ? rows : blankMap(21, 21) });
}

/** The draft last worked on, or a copy of the first maze for a first visit. */
export function latestDraft(): Draft {
  const [latest] = listMyLevels();
  return (latest && Draft.open(latest.id)) ?? copyOfShipped(SHIPPED[0]);
}

function copyOfShipped(level: Level): Draft {
  return draftOf({ ...level, name: `My ${level.name ?? 'maze'}` });
}

/** Where drafts come from: blank, generated, shipped, imported or saved. */
export class Library {
  private readonly saved = byId<HTMLSelectElement>('my-levels');
  private readonly deleteButton = byId<HTMLButtonElement>('delete-level');

  constructor(
    private readonly draft: () => Draft,
    private readonly edit: (draft: Draft) => void,
  ) {
    const from = byId<HTMLSelectElement>('new-from');
    const shipped = element(
      'optgroup',
      '',
      ...SHIPPED.map(({ name }, i) => new Option(name, String(i))),
    );
    shipped.label = 'Built in';
    from.append(
      new Option('A generated maze', 'generated'),
      new Option('A blank grid', 'blank'),
      shipped,
    );
    byId('go-to-levels').onclick = () => from.focus();
    byId('new-level').onclick = () => edit(this.create(from.value));
    this.saved.onchange = () => edit(Draft.open(this.saved.value) ?? draft());
    this.deleteButton.onclick = () => this.deleteDraft();
    this.deleteButton.onblur = () => (this.deleteButton.textContent = 'Delete');

    const file = byId<HTMLInputElement>('level-file');
    byId('import-level').onclick = () => file.click();
    file.onchange = () => void this.importFile(file.files?.[0]).then(() => (file.value = ''));
    byId('editor').ondragover = (event) => event.preventDefault();
    byId('editor').ondrop = (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.importFile(event.dataTransfer.files[0]);
    };
  }

  /** A paste outside the text fields is a new level. */
  paste({ target, clipboardData }: ClipboardEvent): void {
    const text = clipboardData?.getData('text/plain');
    if (text && !isTextField(target)) this.importText(text, 'Pasted maze');
  }

  show(): void {
    const { id, level } = this.draft();
    const levels = listMyLevels();
    const isListed = levels.some((other) => other.id === id);
    if (!isListed) levels.unshift({ id, name: `${level.name ?? 'Untitled'} (unchanged)` });
    // In order of name: by date, the list would shuffle under the arrow keys.
    levels.sort((a, b) => a.name.localeCompare(b.name));
    this.saved.replaceChildren(...levels.map((other) => new Option(other.name, other.id)));
    this.saved.value = id;
    this.deleteButton.disabled = !isListed;
    const saved = isListed ? 'Saved' : '';
    byId('editor-saved').textContent = myLevels.isSaved
      ? saved
      : "This browser won't save it: export it";
  }

  private create(source: string): Draft {
    const { map } = this.draft().level;
    if (source === 'blank') return draftOf({ map: blankMap(map[0].length, map.length) });
    if (source !== 'generated') return copyOfShipped(SHIPPED[Number(source)]);
    const [width, height] = [map[0].length, map.length].map((side) =>
      clamp(side, SMALLEST_GENERATED, MAX_SIDE),
    );
    const seed = crypto.getRandomValues(new Uint32Array(1))[0] % 100_000;
    const { colors } = sample(SHIPPED) ?? {};
    return draftOf({
      name: `Maze ${seed}`,
      ...(colors && { colors }),
      map: generateMap({ width, height, seed }),
    });
  }

  /** Deleting can't be undone, so it takes a second press. */
  private deleteDraft(): void {
    const isSure = this.deleteButton.textContent !== 'Delete';
    this.deleteButton.textContent = isSure ? 'Delete' : 'Really delete?';
    if (!isSure) return;
    this.draft().discard();
    this.edit(latestDraft());
  }

  private async importFile(file?: File): Promise<void> {
    if (!file) return;
    if (file.size > MAX_TEXT_BYTES)
      return this.refuse(`${file.name} is over 1 MB, the limit for a level.`);
    try {
      const text = decode(new Uint8Array(await file.arrayBuffer()));
      this.importText(text, file.name.replace(/\.\w+$/, '').slice(0, 200));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.refuse(`${file.name} can't be read.`);
    }
  }

  private importText(text: string, name: string): void {
    const draft = draftOf({ name, map: blankMap(21, 21) });
    draft.type(text);
    this.edit(draft);
  }

  private refuse(message: string): void {
    Object.assign(byId('verdict'), { className: 'error', textContent: message });
    byId('verdict').scrollIntoView({ block: 'nearest' });
  }
}
