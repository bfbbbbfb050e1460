import { counted, groupBy, printable } from '@fl/core/internal';
import type { LeftOut } from '@fl/toolkit';
import type { BuildPlan } from '@fl/toolkit/node';
import type { Terminal } from './terminal';

const MOST_WARNINGS_SHOWN = 5;
const MOST_LINES_FOR_A_REASON = 40;
/** A folder that is left out completely is listed as one line if it has more files than this. */
const MOST_FILES_OF_A_FOLDER = 3;

const HEADINGS: Record<LeftOut['reason'], string> = {
  unused: 'Left out, because the game does not load them. To ship one, add it to include under [build] in fl.toml:',
  private: 'Left out, because they are hidden or contain a private key:',
  excluded: 'Left out, because fl.toml excludes them:',
  replaced: 'Left out, because a built file replaces them:',
  'no-room':
    "Left out, because they cannot go in the game's archive. Build a .zip or a folder to ship them next to it:",
};

function foldersOf(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));
}

function folded(paths: readonly string[], shipped: readonly string[]): string[] {
  const inUse = new Set(shipped.flatMap(foldersOf));
  const groups = groupBy(paths, (path) => foldersOf(path).find((folder) => !inUse.has(folder)) ?? path);
  const lines = [...groups].flatMap(([name, group]) =>
    group.length > MOST_FILES_OF_A_FOLDER ? `${name} (${counted(group.length, 'file')})` : group,
  );
  if (lines.length <= MOST_LINES_FOR_A_REASON) return lines;
  const rest = lines.slice(MOST_LINES_FOR_A_REASON);
  const kinds = new Set(rest.map((line) => /\.[^./]+$/.exec(line)?.[0].toLowerCase() ?? 'others'));
  const more = `and ${rest.length} more (${[...kinds].join(', ')}). Add --verbose to list them.`;
  return [...lines.slice(0, MOST_LINES_FOR_A_REASON), more];
}

/** Prints a build's warnings, the files that it made and those that it left out. */
export function printBuild(terminal: Terminal, plan: BuildPlan, { verbose }: { verbose?: boolean }): void {
  const warnings = plan.diagnostics.filter(({ severity }) => severity === 'warning');
  const shown = verbose ? warnings : warnings.slice(0, MOST_WARNINGS_SHOWN);
  for (const warning of shown) terminal.show(warning, plan.documents.get(warning.file), 'stderr');
  if (shown.length < warnings.length)
    terminal.note(`${counted(warnings.length - shown.length, 'more warning')}. Add --verbose to see them all.`);

  const say = (line: string): void => terminal.print(printable(line));
  if (plan.made.length > 0) say('Generated:');
  for (const { from, to } of plan.made) say(`  ${to}, from ${from}`);
  for (const [reason, heading] of Object.entries(HEADINGS)) {
    const paths = plan.leftOut.filter((file) => file.reason === reason).map(({ path }) => path);
    if (paths.length > 0) say(heading);
    for (const line of verbose ? paths : folded(paths, plan.files)) say(`  ${line}`);
  }
  for (const note of plan.notes) terminal.note(note);
}
