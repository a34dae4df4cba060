import { readLevelObject } from '../formats/level';
import { describeFirstError } from '../maze/problem';
import { answerJobs } from './answer-jobs';
import type { MazeVerdict } from './rooms/threads';

// The thread that checks the mazes that hosts pick, so that a large one never holds up a game.

answerJobs((json: string): MazeVerdict => {
  const { level, problems } = readLevelObject(JSON.parse(json));
  return level ? { level } : { error: describeFirstError(problems) };
});
