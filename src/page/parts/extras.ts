// What a first game doesn't need. The routes load all of it together, with styles/extras.lazy.css.
export { dailyPanel } from '../screens/daily/daily-panel';
export { onToday } from '../screens/daily/todays-game';
export { ExtraRoutes } from '../extra-routes';
export { showInterlude } from '../screens/interludes/interlude';
export { addPractice } from '../screens/practice/practice';
export { endScreen } from '../screens/results/results';
export { Demo } from '../screens/title/demo';
export { openGame } from '../screens/title/open-game';
