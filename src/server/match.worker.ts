import { answerJobs } from './answer-jobs';
import { MatchDriver, type MatchOrder, type MatchReport } from './rooms/match-driver';

// A thread that runs one game on a large maze, so that its slow ticks hold up no other game.

const reports: MatchReport[] = [];
const driver = new MatchDriver((report) => reports.push(report));

answerJobs((order: MatchOrder) => {
  driver.take(order);
  return reports.splice(0);
});
