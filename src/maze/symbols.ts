// The old home of the tile table's constants. Import them from `./tiles`.
export * from './tiles';
export { PACMAN as PLAYER } from './tiles';
