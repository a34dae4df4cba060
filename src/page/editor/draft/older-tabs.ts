import { mergeDrafts } from '../../backup/merges';
import { myLevels } from '../../storage/my-levels';

/** Brings in what was drawn in a tab that was left open on an older release. */
export function takeOlderTabsWork(): void {
  myLevels.takeSpare((ours, theirs) => mergeDrafts(ours, theirs).value);
}
