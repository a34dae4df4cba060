import type { Level } from '../engine/level';
import type { App } from '../page/app';
import { byId, element } from '../page/dom';
import type { Command } from '../page/input/controls';
import { PlayScene } from '../page/scenes/play';
import { rulesFor } from '../rules/rule-sets';

/** A game on the level being edited. Every way out of it leads back to the editor. */
export class PlaytestScene extends PlayScene {
  protected override readonly exitLabel = 'Back to the editor';
  private readonly back = element('button', 'back-to-editor', 'Editor', element('kbd', '', 'Esc'));

  constructor(
    app: App,
    private readonly level: Level,
    private readonly toEditor: () => void,
  ) {
    super(app, { rules: rulesFor(level), level, startLevel: 1 });
  }

  override enter(): void {
    this.back.onclick = this.toEditor;
    byId('maze-name').after(this.back);
    super.enter();
  }

  override leave(): void {
    this.back.remove();
    super.leave();
  }

  override command(command: Command): void {
    if (command === 'back') this.quit();
    else super.command(command);
  }

  protected override restart(): void {
    this.app.go(new PlaytestScene(this.app, this.level, this.toEditor));
  }

  protected override quit(): void {
    this.toEditor();
  }
}
