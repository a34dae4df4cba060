import { needsPlanner } from '../bot/planner/needs-planner';
import { Game } from '../engine/game';
import { readLevelObject } from '../formats/level';
import { describeFirstError } from '../maze/problem';
import { ghostSeats, multiplayerSetup } from '../rules/multiplayer';
import { answerJobs } from './answer-jobs';
import type { MazeVerdict } from './rooms/threads';

// The thread that checks the mazes that hosts pick, so that a large one never holds up a game.

answerJobs((json: string): MazeVerdict => {
  const { level, problems } = readLevelObject(JSON.parse(json));
  if (!level) return { error: describeFirstError(problems) };
  const game = new Game(multiplayerSetup(level, 0));
  return { level, ghostSeats: ghostSeats(game), needsPlanner: needsPlanner(game.stage) };
});
