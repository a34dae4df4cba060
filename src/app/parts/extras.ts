// What a first game doesn't need. The routes load all of it together, with styles/extras.lazy.css.
export { botInputs } from '../../bot/bot';
export { awardMedals } from '../../storage/progress';
export { dailyPanel } from '../daily/daily-panel';
export { onToday } from '../daily/todays-game';
export { ExtraRoutes } from '../extra-routes';
export { showInterlude } from '../interludes/interlude';
export { multiplayerMazes } from '../multiplayer/mazes';
export { addPractice } from '../practice/practice';
export { endScreen, keepBestReplay } from '../results/results';
export { openGame } from '../title/open-game';
