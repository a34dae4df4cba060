// What a first game doesn't need. The routes load all of it together, with styles/extras.lazy.css.
export { botInputs } from '../../bot/bot';
export { showInterlude } from '../interludes/interlude';
export { SeatingScene } from '../multiplayer/seating-scene';
export { multiplayerMazes } from '../multiplayer/mazes';
export { addPractice } from '../practice/practice';
export { replayInFile, replayInLink, replayInText } from '../replay/open-replay';
export { ReplayScene } from '../replay/replay-scene';
export { shareReplay } from '../replay/share-replay';
export { SettingsScene } from '../settings/settings-scene';
export { gameInFile, gameOrReason, openGame } from '../title/open-game';
