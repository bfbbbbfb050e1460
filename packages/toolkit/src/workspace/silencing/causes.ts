// A game may report one cause instead of its many symptoms. Baselines, comments and configs can name the symptoms, so
// silencing is applied to them first. Only then are they replaced by the cause.
import type { Diagnostic, Project } from '@fl/core';
import type { Cause } from '@fl/core/format';
import { prefixed } from '../prefixed';
import type { SilencingResult } from './silence';

/** A project's problems with the workspace's paths: the causes, and their symptoms too. */
export function problemsOf(prefix: string, project: Project): { found: Diagnostic[]; causes: Cause[] } {
  const moved = new Map(project.diagnostics.map((one) => [one, prefixed(one, prefix)]));
  const causes = project.causes.map(({ report, symptoms }) => ({
    report: report && moved.get(report),
    symptoms: symptoms.map((one) => prefixed(one, prefix)),
  }));
  const found = [...moved.values(), ...causes.flatMap(({ symptoms }) => symptoms)];
  if (causes.length > 0) found.sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.start - b.start);
  return { found, causes };
}

/** Silencing copies a diagnostic to change its severity, so it is identified by its position. */
const placeOf = ({ file, code, start, message }: Diagnostic): string => JSON.stringify([file, code, start, message]);

/** Keeps either a cause or its symptoms. If most symptoms are silenced, the rest are new, so they are listed. */
export function withoutSymptoms(
  result: SilencingResult,
  causes: readonly Cause[],
  isIgnored: (file: string) => boolean,
) {
  if (causes.length === 0) return result;
  const reported = new Set(result.diagnostics.map(placeOf));
  const dropped = new Set<string>();
  for (const { report, symptoms } of causes) {
    const left = symptoms.map(placeOf).filter((place) => reported.has(place));
    if (report && (2 * left.length <= symptoms.length || isIgnored(report.file))) dropped.add(placeOf(report));
    else for (const place of left) dropped.add(place);
  }
  return { ...result, diagnostics: result.diagnostics.filter((one) => !dropped.has(placeOf(one))) };
}
