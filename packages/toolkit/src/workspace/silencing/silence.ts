import type { Diagnostic, Document } from '@fl/core';
import { groupBy } from '@fl/core/internal';
import { fitsName } from '../globs';
import { absolute, below, relative } from '../paths';
import { type ConfigFile, type Settings, settingsIn } from '../settings';
import { type BaselineEntry, fingerprintOf, keyOf, merged, staleEntries, unreadableBaseline } from './baseline';
import { type ConfigScope, checkConfig } from './check-config';
import { applyComments, hasDirectives } from './comments';
import { silenceHidden } from './hidden';

/** What a check looked at, by the workspace's paths. */
export interface Checked {
  diagnostics: readonly Diagnostic[];
  documents: ReadonlyMap<string, Document>;
  /** Every file, recognised or not. */
  paths(): readonly string[];
}

/** A diagnostic that is not reported, and why. */
export interface Silenced {
  diagnostic: Diagnostic;
  by: 'comment' | 'config' | 'baseline';
}

/** The outcome of a check after comments, configs and baselines are applied. */
export interface SilencingResult {
  diagnostics: Diagnostic[];
  silenced: Silenced[];
}

/** A diagnostic as a baseline at an absolute path would list it. */
export function baselineEntryFor(
  diagnostic: Diagnostic,
  document: Document | undefined,
  location: string,
  baseline: string,
): BaselineEntry {
  return { ...fingerprintOf(diagnostic, document, relative(absolute(baseline, '..'), location)), count: 1 };
}

function byFile({ diagnostics, documents }: Checked): Map<string, Diagnostic[]> {
  const files = groupBy(diagnostics, ({ file }) => file);
  for (const [path, document] of documents) if (!files.has(path) && hasDirectives(document)) files.set(path, []);
  return files;
}

function scopeOf({ folder }: ConfigFile, checked: Checked, settings: Settings): ConfigScope | undefined {
  if (!settings.covers(folder)) return undefined;
  const inner = (path: string): string | undefined => below(folder, settings.locate(path));
  const names = checked.diagnostics.flatMap(({ file, unresolved }) => (unresolved && inner(file) ? unresolved : []));
  return { paths: checked.paths().flatMap((path) => inner(path) ?? []), unresolved: new Set(names) };
}

/** Looks a key up with the path at its start in any letter case. */
function inAnyCase(baselineEntries: ReadonlyMap<string, BaselineEntry>): (key: string) => BaselineEntry | undefined {
  const fold = (key: string): string => key.replace(/^[^\0]*/, (file) => file.toLowerCase());
  const folded = new Map([...baselineEntries].map(([key, allowance]) => [fold(key), allowance]));
  return (key) => baselineEntries.get(key) ?? folded.get(fold(key));
}

/** Applies ignored paths, comments, external names, severities and baselines, in that order. */
export function silence(checked: Checked, settings: Settings): SilencingResult {
  const result: SilencingResult = { diagnostics: [], silenced: [] };
  const entriesByBaseline = new Map(
    [...settings.baselines].map(([location, { allowances }]) => [location, merged(allowances)]),
  );
  const otherSpellings = new Map(
    [...entriesByBaseline].map(([location, baselineEntries]) => [location, inAnyCase(baselineEntries)]),
  );
  const spent = new Map<BaselineEntry, number>();

  const isKnown = (diagnostic: Diagnostic): boolean => {
    const { file } = diagnostic;
    const baseline = entriesByBaseline.size > 0 ? settings.baselineFor(file) : undefined;
    if (baseline === undefined) return false;
    const baselineEntries = entriesByBaseline.get(baseline);
    const keyAt = (location: string) =>
      keyOf(baselineEntryFor(diagnostic, checked.documents.get(file), location, baseline));
    // A baseline may list a file by the link, or in the letter case, that it was once reached by.
    const allowance =
      baselineEntries?.get(keyAt(settings.locate(file))) ??
      otherSpellings.get(baseline)?.(keyAt(settings.locate(file, 'place')));
    if (!allowance || spent.get(allowance) === allowance.count) return false;
    spent.set(allowance, (spent.get(allowance) ?? 0) + 1);
    return true;
  };
  const isExternal = ({ file, unresolved }: Diagnostic): boolean =>
    unresolved !== undefined &&
    settings
      .over(file)
      .some(({ config }) => settingsIn(config).external?.some((name) => name && fitsName(name, unresolved)));
  const pass = (found: Diagnostic): void => {
    const severity = settings.severityOf(found.file, found.code) ?? found.severity;
    if (severity === 'off' || isExternal(found)) return void result.silenced.push({ diagnostic: found, by: 'config' });
    const diagnostic = severity === found.severity ? found : { ...found, severity };
    if (isKnown(diagnostic)) result.silenced.push({ diagnostic, by: 'baseline' });
    else result.diagnostics.push(diagnostic);
  };

  // The settings never silence their own problems, or a mistake in them could hide itself.
  for (const config of settings.configs.values()) {
    const { document } = config;
    if (settings.isIgnored(config.folder)) continue;
    const found = [...document.diagnostics, ...checkConfig(config, settings, scopeOf(config, checked, settings))];
    const { silenced, problems } = applyComments(document as Document, found);
    const rest = [...found.filter((one) => !silenced.has(one)), ...(settings.covers(config.folder) ? problems : [])];
    for (const diagnostic of silenced) result.silenced.push({ diagnostic, by: 'comment' });
    for (const diagnostic of rest.sort((a, b) => a.start - b.start)) {
      if (diagnostic.code.startsWith('silence/')) pass(diagnostic);
      else result.diagnostics.push(diagnostic);
    }
  }

  // fl cannot tell whether a misread file still has a problem, so no rule for that file counts as unused.
  const misread = new Set<string>();
  for (const [file, found] of byFile(checked)) {
    if (settings.configs.size > 0 && settings.configs.has(settings.locate(file))) continue;
    if (settings.isIgnored(file)) {
      for (const diagnostic of found) result.silenced.push({ diagnostic, by: 'config' });
      continue;
    }
    const document = checked.documents.get(file);
    const hidden = document && silenceHidden(document, (diagnostic) => isKnown({ ...diagnostic, file }));
    if (hidden) {
      misread.add(settings.locate(file));
      const { silenced } = applyComments(document, found);
      for (const diagnostic of found) {
        const by = silenced.has(diagnostic) ? 'comment' : hidden.by;
        if (by) result.silenced.push({ diagnostic, by });
        else pass(diagnostic);
      }
      continue;
    }
    if (!document || !hasDirectives(document)) {
      found.forEach(pass);
      continue;
    }
    const { silenced, problems } = applyComments(document, found);
    for (const diagnostic of [...found, ...problems.map((problem) => ({ ...problem, file }))].sort(
      (a, b) => a.start - b.start,
    )) {
      if (silenced.has(diagnostic)) result.silenced.push({ diagnostic, by: 'comment' });
      else pass(diagnostic);
    }
  }

  for (const [location, baseline] of settings.baselines) {
    const file = settings.pathTo(location);
    if (baseline.fault) result.diagnostics.push(unreadableBaseline(file, baseline.fault));
    const stale = [...(entriesByBaseline.get(location)?.values() ?? [])]
      .map((allowance): [BaselineEntry, number] => [allowance, allowance.count - (spent.get(allowance) ?? 0)])
      .filter(([allowance]) => !misread.has(absolute(location, `../${allowance.file}`)))
      .filter(([allowance, left]) => left > 0 && settings.covers(absolute(location, `../${allowance.file}`)));
    staleEntries(file, baseline, stale).forEach(pass);
  }
  return result;
}
