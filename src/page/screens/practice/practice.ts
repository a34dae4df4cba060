import type { LiveGame } from '../../../play/live-game';
import { GhostRoutes } from '../../../play/view/ghost-routes';
import type { Display } from '../../ui/scene';
import type { AddOn } from '../play/mode';
import { PracticeBar } from './practice-bar';
import { RewindBuffer } from './rewind-buffer';

/** Shows where the ghosts are heading, and lets the player slow and rewind the game. */
export function addPractice(live: LiveGame, { mounted }: Display): AddOn {
  const past = new RewindBuffer();
  const bar = new PracticeBar(mounted.keys);
  let wasRewinding = false;
  live.assisted = true;
  return {
    attach(signal) {
      bar.listen(signal);
      mounted.addControls(bar.root, 'foot', signal);
      mounted.view.addLayer(new GhostRoutes(), signal);
    },
    beforeTick: () => past.note(live.game),
    beforeAdvance(ticks) {
      const isRewinding = bar.poll();
      if (wasRewinding && !isRewinding && !live.isPaused) live.resume();
      wasRewinding = isRewinding;
      if (!isRewinding) return bar.isSlowed ? 0.5 : 1;
      for (let tick = 0; tick < ticks; tick++) {
        const earlier = past.back();
        if (earlier) live.rewindTo(earlier);
      }
      // A paused game doesn't draw itself.
      if (live.isPaused) live.draw();
      return 0;
    },
  };
}
