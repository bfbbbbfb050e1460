import type { Reporter } from '../diagnostics/findings';
import { findMergeConflicts } from '../text/merge-conflicts';

/** Reports each unfinished merge once. Many syntaxes would otherwise read its markers as data. */
export function checkMergeConflicts(text: string, report: Reporter): void {
  for (const { marker, isWhole } of findMergeConflicts(text)) {
    const message = isWhole
      ? 'An unfinished merge starts here. The file contains both versions, and the game reads the markers as data.'
      : 'This marker is left over from an unfinished merge, and the game reads it as data.';
    const remedy = isWhole
      ? 'Keep one version, and delete the <<<<<<<, ======= and >>>>>>> lines.'
      : 'Delete the line, and any ======= line that belongs to it.';
    report.error('text/merge-conflict', marker, message, {
      hint: `${remedy} Then check the file again.`,
      hidesOthers: true,
    });
  }
}
