export { gameJson as levelJson, mapSource } from './game-export';
