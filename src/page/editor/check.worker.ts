import { gameHash } from '../../formats/game-link';
import { readLevelObject } from '../../formats/level';

// Is sent a level and what it inherits, and answers with its problems: see panes/checker.ts.
// Or is sent a game as `linkOf`, and answers with its link: see panes/link-size.ts.
onmessage = ({ data: { level, inherited, footing, linkOf } }) =>
  postMessage(
    linkOf
      ? gameHash(linkOf)
      : readLevelObject(level, { ...inherited, lives: footing?.lives }, footing?.standing).problems,
  );
