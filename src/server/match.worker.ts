import { answerJobs } from './answer-jobs';
import { MatchDriver, type MatchOrder, type MatchReport } from './rooms/match-driver';

// A thread that runs one game on a large maze, or on one with rules of its own,
// so that its slow ticks hold up no other game.

const reports: MatchReport[] = [];
const driver = new MatchDriver((report) => reports.push(report));
let hasBegun = false;

answerJobs((order: MatchOrder) => {
  hasBegun ||= order.type === 'begin';
  // This thread has replaced one that ended in mid-game, and the game was lost with it.
  if (!hasBegun) return null;
  driver.take(order);
  return reports.splice(0);
});
