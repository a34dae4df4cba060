import { readLevelObject } from '../../formats/level';

// Answers each level with its problems. See checker.ts.
onmessage = ({ data }) => postMessage(readLevelObject(data).problems);
