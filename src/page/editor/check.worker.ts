import { readLevelObject } from '../../formats/level';

// Is sent a level and what it inherits, and answers with its problems. See panes/checker.ts.
onmessage = ({ data }) => postMessage(readLevelObject(data.level, data.inherited).problems);
