import { existsSync, readdirSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { root } from '../workspace.mjs';

/** @param {string} path */
function describeFile(path) {
  if (!existsSync(path)) return `${path} is absent`;
  const { size, mtimeMs } = statSync(path);
  return `${path} ${size} ${mtimeMs}`;
}

/** All that can change a test's result from outside the repository, where turbo does not look. */
export function describeMachine(env = process.env) {
  const corpus = resolve(env.FL_CORPUS ?? join(root, '../shared/corpus'));
  const realFiles = existsSync(corpus) ? readdirSync(corpus, { recursive: true, encoding: 'utf8' }) : [];
  // Tests are skipped when a program is absent. Installing or upgrading one changes the time of its folder.
  const programFolders = (env.PATH ?? '').split(delimiter).filter((folder) => !folder.includes('node_modules'));
  const paths = [corpus, ...realFiles.sort().map((file) => join(corpus, file)), ...programFolders];
  return [process.version, process.platform, process.arch, process.getuid?.(), ...paths.map(describeFile)].join('\n');
}
