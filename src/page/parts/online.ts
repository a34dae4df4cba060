// Rooms, accounts and the leaderboard, with the extras that they use. See styles/page/online.css.
export * from './extras';
export { siteOnline } from './site-online';
