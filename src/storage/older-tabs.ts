import { mergeWith, union, unionBy } from 'lodash-es';
import { progress } from './progress';
import { type ScoreEntry, scores } from './scores';

/** Takes in the scores and progress of a tab that still runs an older release: see `takeSpare`. */
export function takeRecordsOfOlderTabs(): void {
  scores.takeSpare((ours, theirs) =>
    mergeWith({ ...ours }, theirs, (a: ScoreEntry[], b: ScoreEntry[]) => unionBy(a, b, 'at')),
  );
  progress.takeSpare((ours, theirs) =>
    mergeWith({ ...ours }, theirs, (a: string[], b: string[]) => union(a, b)),
  );
}
