import { html, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { MAX_BLURB_LENGTH, MAX_ENDING_LENGTH } from '../../../formats/schema/limits';
import { checkbox, textField } from '../fields';
import type { Workspace } from '../workspace';
import { levelSettings, packSettings } from './settings-form';

/** All the words that a player reads. A lone maze becomes a pack of one when it gets any of a pack's. */
export function storyForm({ draft, panes }: Workspace): TemplateResult {
  const setting = packSettings(draft);
  const { value, set } = setting('interludes');
  const interludes = { value, set: (isOn?: boolean) => set(isOn || undefined) };
  return html`<section id="story-form" ${ref(panes.story)}>
      <h2>The game's story</h2>
      ${textField('Title', setting('title'), { id: 'pack-title', placeholder: 'Name your game', showsCount: true })}
      ${textField('Author', setting('author'), { id: 'pack-author', placeholder: 'Your name', showsCount: true })}
      ${textField('Blurb', setting('blurb'), { id: 'pack-blurb', placeholder: 'On the title screen: why play it?', most: MAX_BLURB_LENGTH, rows: 3, showsCount: true })}
      ${textField('Ending', setting('ending'), { id: 'pack-ending', placeholder: 'Shown to whoever wins', most: MAX_ENDING_LENGTH, rows: 4, showsCount: true })}
      ${checkbox('Play the stock cartoons between mazes', interludes, 'pack-interludes')}
    </section>
    <section>
      <h2>This maze</h2>
      ${textField('Message', levelSettings(draft)('message'), { id: 'level-message', placeholder: 'Shown before the maze starts', showsCount: true })}
    </section>`;
}
