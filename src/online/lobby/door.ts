import { safeParse } from 'valibot';
import type { App } from '../../page/app';
import { byId } from '../../page/dom';
import { addScreens } from '../../page/lazy';
import { roomCode } from '../../protocol/rooms';
import markup from './lobby.html';
import { RoomScene } from './room-scene';

/** The way in: create a room or type a code. With a code from a link, it goes straight on. */
export function openDoor(app: App, linkedCode?: string): void {
  addScreens(markup);
  const field = byId<HTMLInputElement>('join-code');
  const showDoor = (notice = ''): void =>
    app.go({
      enter() {
        history.replaceState(null, '', location.pathname);
        byId('door-notice').textContent = notice;
        app.setPhase('online');
        app.screens.show(byId('door'));
      },
      command: (command) => command === 'back' && app.showTitle(),
    });
  const join = (typed: string): void => {
    const code = safeParse(roomCode, typed);
    if (code.success) app.go(new RoomScene(app, code.output, showDoor));
    else showDoor(code.issues[0].message);
  };

  byId('create-room').onclick = () => app.go(new RoomScene(app, null, showDoor));
  byId('door-back').onclick = () => app.showTitle();
  // The field's length limit would cut a pasted link, or a code with a space before it.
  field.onpaste = (event) => {
    event.preventDefault();
    field.value = (event.clipboardData?.getData('text') ?? '').replace(/.*room=/, '').trim();
  };
  byId('join-form').onsubmit = (event) => {
    event.preventDefault();
    join(field.value);
  };
  if (linkedCode === undefined) showDoor();
  else join(linkedCode);
}
