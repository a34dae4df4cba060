export { gameJson as packJson } from './game-export';
