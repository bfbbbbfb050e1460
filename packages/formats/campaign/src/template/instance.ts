import { type Diagnostic, type Document, type Path, type Value, valueAt } from '@fl/core';
import { isList, isRecord, type Reporter, show, subjectOf } from '@fl/core/format';
import { type Mission, mission } from '@fl/mission';
import { FilledText, type Fills, hasHole, substitute } from './holes';
import type { Template } from './schema';

/** A template with its holes filled. */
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

/** Every string outside the header that has a hole. */
export function* valuesWithHoles(value: Value | undefined, path: Path = []): Generator<[Path, string]> {
  if (hasHole(value)) yield [path, value];
  const children = isList(value) ? value.entries() : isRecord(value) ? Object.entries(value) : [];
  for (const [step, child] of children) {
    if (path.length > 0 || step !== 'template') yield* valuesWithHoles(child, [...path, step]);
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
    'A hole must become one scalar or one list in brackets. Put the value in double quotes, or change what fills it.';
  const spilling = [...fills].find(([name, text]) => /[\r\n]/.test(text) && template.text.includes(`\${${name}}`));
  if (spilling) {
    const start = template.text.indexOf(`\${${spilling[0]}}`);
    report.error(
      'template/bad-fill',
      { start, end: start + spilling[0].length + 3 },
      `${spilling[0]} is ${show(spilling[1])}, which runs over several lines.`,
      { hint },
    );
    return true;
  }
  for (const [path, written] of valuesWithHoles(template.value as Value)) {
    const text = substitute(written, fills);
    if (isOneValue(text, valueAt(mission.value, path))) continue;
    // One bad fill can shift or hide everything after it.
    report.error(
      'template/bad-fill',
      path,
      `${show(written)} becomes ${show(text)}, which YAML does not read as that one value.`,
      { hint },
    );
    return true;
  }
  return false;
}

/** Whether the template's own schema and syntax have already said the same. */
function isEcho({ template }: Instance, { code, path }: Diagnostic): boolean {
  if (!code.startsWith('schema/')) return /^(yaml|text)\//.test(code);
  return !path.some((_, depth) => hasHole(valueAt(template.value, path.slice(0, depth + 1))));
}

/** Reports what is wrong with a filled template, at the places in the template that it came from. */
export function checkInstance(instance: Instance, report: Reporter<string>): void {
  const { template, fills, filled, mission } = instance;
  // A syntax error, or a hole that nothing fills, has its own diagnostic and may well bend the file out of shape.
  const isWhole =
    template.unread.length === 0 &&
    [...valuesWithHoles(template.value as Value)].every(([, text]) => !hasHole(substitute(text, fills)));
  if (isWhole && checkShape(instance, report)) return;
  const isNews = (found: Diagnostic): boolean => (found.code === 'yaml/syntax' ? isWhole : !isEcho(instance, found));
  for (const diagnostic of mission.diagnostics.filter(isNews)) {
    const { code, severity, message, path, fix } = diagnostic;
    const where = filled.original(diagnostic);
    const source = template.text.slice(where.start, where.end);
    if (hasHole(substitute(source, fills))) continue;
    const hint = [
      hasHole(source) && `That is with ${show(source)} filled as ${show(substitute(source, fills))}.`,
      diagnostic.hint,
    ]
      .filter(Boolean)
      .join(' ');
    const edits = () => fix?.edits.map((edit) => ({ ...edit, ...filled.original(edit) })) ?? [];
    const isMendable = fix && !hasHole(valueAt(template.value, path));
    report[severity](code, { ...where, path }, message, {
      hint,
      related: diagnostic.related?.map((other) => ({ where: filled.original(other), message: other.message })),
      fix: isMendable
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
