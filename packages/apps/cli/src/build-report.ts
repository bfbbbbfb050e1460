import { printable } from '@fl/core/internal';
import type { LeftOut } from '@fl/toolkit';
import type { BuildPlan } from '@fl/toolkit/node';
import { count, type Terminal } from './terminal';

const MOST_WARNINGS_SHOWN = 5;
const MOST_LINES_FOR_A_REASON = 40;
/** A folder of which no file ships is one line, once it has more files than this. */
const MOST_FILES_OF_A_FOLDER = 3;

const HEADINGS: Record<LeftOut['reason'], string> = {
  unused: 'Left out, since the game does not load them. To ship one, add it to include under [build] in fl.toml:',
  private: 'Left out, since they are hidden or hold a key:',
  excluded: 'Left out, since fl.toml excludes them:',
  replaced: 'Left out, since a file that was built takes their place:',
  'no-room': "Left out, since they cannot go in the game's archive. A .zip or a folder has them beside it:",
};

function foldersOf(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));
}

function folded(paths: readonly string[], shipped: readonly string[]): string[] {
  const inUse = new Set(shipped.flatMap(foldersOf));
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const name = foldersOf(path).find((folder) => !inUse.has(folder)) ?? path;
    const group = groups.get(name) ?? [];
    group.push(path);
    groups.set(name, group);
  }
  const lines = [...groups].flatMap(([name, group]) =>
    group.length > MOST_FILES_OF_A_FOLDER ? `${name} (${count(group.length, 'file')})` : group,
  );
  if (lines.length <= MOST_LINES_FOR_A_REASON) return lines;
  const rest = lines.slice(MOST_LINES_FOR_A_REASON);
  const kinds = new Set(rest.map((line) => /\.[^./]+$/.exec(line)?.[0].toLowerCase() ?? 'others'));
  const more = `and ${rest.length} more, which --verbose names: ${[...kinds].join(', ')}`;
  return [...lines.slice(0, MOST_LINES_FOR_A_REASON), more];
}

/** Prints a build's warnings, the files that it made and those that it left out. */
export function printBuild(terminal: Terminal, plan: BuildPlan, { verbose }: { verbose?: boolean }): void {
  const warnings = plan.diagnostics.filter(({ severity }) => severity === 'warning');
  const shown = verbose ? warnings : warnings.slice(0, MOST_WARNINGS_SHOWN);
  for (const warning of shown) terminal.show(warning, plan.documents.get(warning.file), 'stderr');
  if (shown.length < warnings.length)
    terminal.note(`${count(warnings.length - shown.length, 'more warning')}; --verbose shows them all.`);

  const say = (line: string): void => terminal.print(printable(line));
  if (plan.made.length > 0) say('Made:');
  for (const { from, to } of plan.made) say(`  ${to}, from ${from}`);
  for (const [reason, heading] of Object.entries(HEADINGS)) {
    const paths = plan.leftOut.filter((file) => file.reason === reason).map(({ path }) => path);
    if (paths.length > 0) say(heading);
    for (const line of verbose ? paths : folded(paths, plan.files)) say(`  ${line}`);
  }
  for (const note of plan.notes) terminal.note(note);
}
