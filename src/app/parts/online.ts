// Rooms, accounts and the leaderboard, with the extras that they use. See styles/online.lazy.css.
export * from './extras';
export { siteOnline } from './site-online';
