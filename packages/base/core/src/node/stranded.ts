import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** What `writeFiles` leaves behind when its process is killed outright. */
export const STRANDED = /^\.(.*)\.\d+-\d+\.fl-(?:new|old)$/s;

/** Short enough that the temporary name fits wherever the file's own does. */
function shortName(path: string): string {
  return basename(path).slice(0, 60);
}

/** The hidden files beside a file that hold its new and its old bytes during a write. */
export function temporaryPaths(target: string, index: number): { temporary: string; backup: string } {
  const stem = join(dirname(target), `.${shortName(target)}.${process.pid}-${index}`);
  return { temporary: `${stem}.fl-new`, backup: `${stem}.fl-old` };
}

/** Removes what a killed write left beside these files. */
export function removeStrandedFiles(targets: readonly string[]): void {
  const wanted = new Set(targets.map((target) => `${dirname(target)}/${shortName(target)}`));
  for (const folder of new Set(targets.map((target) => dirname(target)))) {
    for (const name of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
      const owner = STRANDED.exec(name)?.[1];
      if (owner !== undefined && wanted.has(`${folder}/${owner}`)) fs.rmSync(join(folder, name), { force: true });
    }
  }
}
