// What a first game doesn't need. The routes load all of it together, with styles/extras.lazy.css.
export { dailyPanel } from '../daily/daily-panel';
export { onToday } from '../daily/todays-game';
export { ExtraRoutes } from '../extra-routes';
export { showInterlude } from '../interludes/interlude';
export { addPractice } from '../practice/practice';
export { endScreen } from '../results/results';
export { Demo } from '../title/demo';
export { openGame } from '../title/open-game';
