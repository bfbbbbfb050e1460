// A tutorial tells its reader to save and edit files. The test takes those instructions from the same words.
import { basename } from 'node:path';
import type { Block } from './blocks';

/** A tutorial starts in an empty folder. */
export function isTutorial(page: string): boolean {
  return basename(page).startsWith('tutorial-');
}

/** The file in "Save this as `FILE`", if the paragraph above a block says that. */
export function fileToSave({ introduction }: Block): string | undefined {
  return /\bSave\s+this\s+as\s+`([^`]+)`/i.exec(introduction)?.[1];
}

/** The file in "Open `FILE`", which the paragraph above a `diff` block must say. */
export function fileToEdit({ introduction }: Block): string {
  const file = /\bOpen\s+`([^`]+)`/i.exec(introduction)?.[1];
  if (file === undefined) throw new Error(`This paragraph names no file to open: ${introduction}`);
  return file;
}

/** The status in `<!-- exit 1 -->` above a block. A tutorial has no `# exit 1`, since cmd.exe has no such comments. */
export function statusOf({ introduction }: Block): number {
  return Number(/<!-- exit (\d) -->$/.exec(introduction)?.[1] ?? 0);
}

function linesWithout(sign: string, diff: string): string {
  const lines = diff.trimEnd().split('\n');
  return lines
    .filter((line) => !line.startsWith(sign))
    .map((line) => `\n${line.slice(1)}`)
    .join('');
}

/** A file's text after the edit that a `diff` block shows. The old lines must appear exactly once. */
export function applyDiff(text: string, diff: string): string {
  const oldLines = `${linesWithout('+', diff)}\n`;
  const newLines = `${linesWithout('-', diff)}\n`;
  const parts = `\n${text}`.split(oldLines);
  if (parts.length !== 2) throw new Error(`The file has these lines ${parts.length - 1} times:${oldLines}`);
  return parts.join(newLines).slice(1);
}
