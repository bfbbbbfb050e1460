import { type Diagnostic, type Document, type Path, type Value, valueAt } from '@fl/core';
import { isList, isRecord, type Reporter, show, subjectOf } from '@fl/core/format';
import { type Mission, mission } from '@fl/mission';
import { FilledText, type Fills, hasPlaceholder, substitute } from './placeholders';
import type { Template } from './schema';

/** A template with its placeholders filled. */
export interface Instance {
  template: Document<Template>;
  fills: Fills;
  filled: FilledText;
  mission: Document<Mission>;
}

export function instantiate(template: Document<Template>, fills: Fills, path = template.path): Instance {
  const filled = new FilledText(template.text, fills);
  return { template, fills, filled, mission: mission.parse(filled.text, { path, limits: subjectOf(template).limits }) };
}

/** Every string outside the header that has a placeholder. */
export function* valuesWithPlaceholders(value: Value | undefined, path: Path = []): Generator<[Path, string]> {
  if (hasPlaceholder(value)) yield [path, value];
  if (!isList(value) && !isRecord(value)) return;
  const children = isList(value) ? value.entries() : Object.entries(value);
  for (const [step, child] of children) {
    if (path.length > 0 || step !== 'template') yield* valuesWithPlaceholders(child, [...path, step]);
  }
}

/** Whether text that took a value's place was read as one scalar or flow list, with nothing lost or spilled. */
function isOneValue(text: string, read: Value | undefined): boolean {
  if (typeof read === 'number') return Number(text) === read;
  return isList(read) ? /^\[[^[\]]*\]$/.test(text) : typeof read === 'boolean' || read === text;
}

/** Reports the fills that change the shape of the file, and says whether there were any. */
function checkShape({ template, fills, mission }: Instance, report: Reporter<string>): boolean {
  const hint =
    'Put the value in double quotes, or change what fills it. A placeholder must become a single value or one list in brackets.';
  const multiline = [...fills].find(([name, text]) => /[\r\n]/.test(text) && template.text.includes(`\${${name}}`));
  if (multiline) {
    const start = template.text.indexOf(`\${${multiline[0]}}`);
    report.error(
      'template/bad-fill',
      { start, end: start + multiline[0].length + 3 },
      `${multiline[0]} is ${show(multiline[1])}, which has several lines, so it breaks the generated mission.`,
      { hint },
    );
    return true;
  }
  for (const [path, written] of valuesWithPlaceholders(template.value as Value)) {
    const text = substitute(written, fills);
    if (isOneValue(text, valueAt(mission.value, path))) continue;
    // One bad fill can shift or hide everything after it.
    report.error(
      'template/bad-fill',
      path,
      `${show(written)} becomes ${show(text)}, which YAML does not read as a single value.`,
      { hint },
    );
    return true;
  }
  return false;
}

/** Whether the template's own schema and syntax have already said the same. */
function isAlreadyReported({ template }: Instance, { code, path }: Diagnostic): boolean {
  if (!code.startsWith('schema/')) return /^(yaml|text)\//.test(code);
  return !path.some((_, depth) => hasPlaceholder(valueAt(template.value, path.slice(0, depth + 1))));
}

/** Reports what is wrong with a filled template, at the places in the template that it came from. */
export function checkInstance(instance: Instance, report: Reporter<string>): void {
  const { template, fills, filled, mission } = instance;
  // A syntax error or an unfilled placeholder has its own diagnostic, and may also change the structure of the file.
  const isComplete =
    template.unread.length === 0 &&
    [...valuesWithPlaceholders(template.value as Value)].every(([, text]) => !hasPlaceholder(substitute(text, fills)));
  if (isComplete && checkShape(instance, report)) return;
  const isNew = (found: Diagnostic): boolean =>
    found.code === 'yaml/syntax' ? isComplete : !isAlreadyReported(instance, found);
  for (const diagnostic of mission.diagnostics.filter(isNew)) {
    const { code, severity, message, path, fix } = diagnostic;
    const where = filled.original(diagnostic);
    const source = template.text.slice(where.start, where.end);
    if (hasPlaceholder(substitute(source, fills))) continue;
    const hint = [
      diagnostic.hint,
      hasPlaceholder(source) && `(Here ${show(source)} was filled with ${show(substitute(source, fills))}.)`,
    ]
      .filter(Boolean)
      .join(' ');
    const edits = () => fix?.edits.map((edit) => ({ ...edit, ...filled.original(edit) })) ?? [];
    const isFixable = fix && !hasPlaceholder(valueAt(template.value, path));
    report[severity](code, { ...where, path }, message, {
      hint,
      related: diagnostic.related?.map((other) => ({ where: filled.original(other), message: other.message })),
      fix: isFixable
        ? {
            title: fix.title,
            safe: fix.safe,
            get edits() {
              return edits();
            },
          }
        : undefined,
    });
  }
}
