import { Editor } from '../editor/editor';
import { rulesFor } from '../../rules/rule-sets';
import type { ExtraRoutes, MainRoutes } from '../extra-routes';

/** The editor, joined to the site's routes. `version` is the query that its worker is fetched with. */
export function siteEditor(main: MainRoutes, extra: ExtraRoutes, version: string): Editor {
  const { display, navigation, selection } = main;
  return new Editor(display, `./check.worker.js${version}`, {
    playtest: (pack, startLevel) =>
      main.play({
        choice: { rules: rulesFor(pack), pack, startLevel },
        exitLabel: 'Back to the editor',
        quickExit: 'Editor',
        keepsNothing: true,
      }),
    watch: (recording) => extra.watch(recording),
    keepInHistory: (state) => navigation.setAddress('?edit', state),
    onLeave: (id) => selection.selectDraft(id),
    exit: () => navigation.back(),
  });
}
