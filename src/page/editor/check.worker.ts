import { readLevelObject } from '../../formats/level';

// Is sent a level and what it inherits, and answers with its problems. See panes/checker.ts.
onmessage = ({ data: { level, inherited, footing } }) =>
  postMessage(
    readLevelObject(level, { ...inherited, lives: footing?.lives }, footing?.standing).problems,
  );
