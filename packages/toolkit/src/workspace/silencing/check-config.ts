import { type Diagnostic, FileError } from '@fl/core';
import { diagnose, nearest, show } from '@fl/core/format';
import { fitsName, fitsPath } from '../globs';
import { below } from '../paths';
import { type ConfigFile, type Settings, settingsIn } from '../settings';
import type { Code } from './codes';

/** What is below a config, when all of it was checked. */
export interface ConfigScope {
  /** From the config's folder. */
  paths: readonly string[];
  /** The names that nothing defines. */
  unresolved: ReadonlySet<string>;
}

/** What is wrong with a config that the file alone does not show. */
export function checkConfig(config: ConfigFile, settings: Settings, scope: ConfigScope | undefined): Diagnostic[] {
  const { base = [], ignore = [], external = [], severity = {} } = settingsIn(config);
  const { codes } = settings;
  return diagnose<unknown, Code>(config.document as never, (report) => {
    for (const [index, path] of config.isPacked ? [] : base.entries()) {
      if (!path) continue;
      const location = settings.namedBy(config, path);
      const opened = settings.bases.get(location);
      const fault =
        below(location, config.folder) !== undefined
          ? 'it contains this folder.'
          : opened instanceof FileError && opened.reason;
      if (!fault) continue;
      report.error('config/missing-base', ['base', index], `${show(path)} cannot be a base: ${fault}`, {
        hint: "Write the path relative to this file's folder, or pass --base, which replaces this list.",
      });
    }

    for (const pattern of Object.keys(severity)) {
      if (!codes || codes.some((code) => fitsName(pattern, code))) continue;
      const where = { path: ['severity', pattern], key: true };
      const meant = codes.find((code) => code.endsWith(`/${pattern}`)) ?? nearest(pattern, codes);
      // A bare key cannot contain a slash, so the whole key is replaced, quotes and all.
      const key = config.document.node(where.path)?.key;
      const edits = key ? [{ start: key.start, end: key.end, text: `"${meant}"` }] : [];
      report.warning(
        'config/unknown-code',
        where,
        `There is no code ${show(pattern)}, so this setting has no effect.`,
        {
          suggestion: meant,
          hint: 'Use one of the codes that fl explain lists.',
          fix: meant ? { title: `Change to ${show(meant)}`, safe: false, edits } : undefined,
        },
      );
    }

    if (!scope) return;
    const faulty = new Set(config.document.diagnostics.map(({ path }) => path.join()));
    for (const [index, pattern] of ignore.entries()) {
      if (!pattern || faulty.has(`ignore,${index}`) || scope.paths.some((path) => fitsPath(pattern, path))) continue;
      // Only a note: what is ignored is often built or private, and so missing from a fresh clone.
      report.info(
        'silence/unused',
        ['ignore', index],
        `No file matches ${show(pattern)}, so this pattern ignores nothing.`,
        {
          hint: 'No change is needed if such files exist only sometimes. Otherwise, remove the pattern.',
        },
      );
    }
    const names = [...scope.unresolved];
    for (const [index, pattern] of external.entries()) {
      if (!pattern || names.some((name) => fitsName(pattern, name))) continue;
      const message = `No undefined name matches ${show(pattern)}, so this entry silences nothing.`;
      report.warning('silence/unused', ['external', index], message, { hint: 'Remove the entry.' });
    }
  });
}
