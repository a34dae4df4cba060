import { readLevelObject } from '../../formats/level';

// Answers each level with its problems. See panes/checker.ts.
onmessage = ({ data }) => postMessage(readLevelObject(data).problems);
