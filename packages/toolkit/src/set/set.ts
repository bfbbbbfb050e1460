import { type Document, EditError, formatPath, fromJson, type Path, type Value, valueAt } from '@fl/core';
import { isList, isRecord, show } from '@fl/core/format';
import { decimalsOf, roundNumber, settle } from '@fl/core/internal';
import { type Field, fieldAt } from '@fl/core/schema';
import { refuseIfWorse } from '../changes/guard';
import { UsageError } from '../errors';
import type { KnownDeletions } from './positions/alignment';
import { type KeptReferences, keepReferences, type ReferenceOptions } from './positions/keep-references';
import { put } from './put';
import { type Assignment, describeMiss, parseAssignment, parseSelector, select } from './value-path';

/** What `setValues` is to do. */
export interface SetRequest extends ReferenceOptions {
  /** `PATH=VALUE`, `PATH*=FACTOR` or `PATH+=AMOUNT`, applied in order. */
  assignments?: readonly string[] | undefined;
  /** Value paths to delete, after the assignments. */
  deletions?: readonly string[] | undefined;
  /** Accept an edit that adds an error or an unknown key, or that breaks references. */
  force?: boolean | undefined;
}

/** What `setValues` did. */
export interface SetResult extends Partial<KeptReferences> {
  document: Document;
  /** For each assignment or deletion that matched nothing, why. */
  misses: Map<string, string>;
}

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

function wantsText(field: Field): boolean {
  return field.type === 'text' || field.type === 'choice' || (field.variants?.every(wantsText) ?? false);
}

/** A value as typed: text where the schema wants text, and otherwise JSON, or text after all when it is not JSON. */
export function readOperand(operand: string, field: Field | undefined, path: Path): Value {
  if (field && wantsText(field)) return operand;
  if (NUMBER.test(operand))
    return /^[-+]?\d+$/.test(operand) && !Number.isSafeInteger(Number(operand)) ? BigInt(operand) : Number(operand);
  let json: unknown;
  try {
    json = JSON.parse(operand);
  } catch {
    if (/^\s*[[{]/.test(operand))
      throw new EditError(path, `${show(operand)} is not JSON. Put its keys and strings in double quotes.`);
    return operand;
  }
  return fromJson(json);
}

/** Scales or shifts as decimal arithmetic would, so that 190 times 1.1 is 209 and not 209.00000000000003. */
function calculate(
  old: Value,
  { operator, operand }: Assignment,
  field: Field | undefined,
  path: Path,
): number | bigint {
  const amount = Number(operand);
  if (typeof old === 'bigint' && Number.isInteger(amount))
    return operator === '*=' ? old * BigInt(amount) : old + BigInt(amount);
  if (typeof old !== 'number' || !Number.isFinite(old))
    throw new EditError(path, `${operator} needs a number, and this is ${show(old)}.`);
  const [raw, decimals] =
    operator === '*='
      ? [old * amount, decimalsOf(old) + decimalsOf(amount)]
      : [old + amount, Math.max(decimalsOf(old), decimalsOf(amount))];
  const exact = roundNumber(raw, decimals);
  return field?.type === 'integer' ? roundNumber(exact, 0) : exact;
}

/** Gives the paths that it set. */
function assign(document: Document, draft: unknown, assignment: Assignment): Path[] {
  const { selector, operator, operand } = assignment;
  const paths = select(document, draft, selector).filter(
    (path) => operator === '=' || valueAt(draft, path) !== undefined,
  );
  for (const path of paths) {
    const field = fieldAt(document.format.schema, path, document.value);
    if (operator !== '=') {
      // A repeatable key is a list even with one item, and a table is a list of numbers: both scale item by item.
      const old = valueAt(draft, path) as Value;
      for (const place of isList(old) ? [...old.keys()].map((index) => [...path, index]) : [path]) {
        put(
          draft,
          place,
          calculate(valueAt(draft, place) as Value, assignment, isList(old) ? field?.item : field, place),
        );
      }
    } else put(draft, path, readOperand(operand, field, path));
  }
  return paths;
}

function remove(document: Document, draft: unknown, paths: readonly Path[]): void {
  const targets = paths.map((path) => ({ parent: valueAt(draft, path.slice(0, -1)), step: path.at(-1) }));
  const seen = new Set<string>();
  // Last first, so that taking one item out does not shift the next.
  for (const [index, { parent, step }] of [...targets.entries()].sort(
    ([, a], [, b]) => (Number(b.step) || 0) - (Number(a.step) || 0),
  )) {
    if (step === undefined)
      throw new UsageError(`The whole of ${document.path} cannot be deleted. Name a value in it.`);
    if (seen.has(JSON.stringify(paths[index]))) continue;
    seen.add(JSON.stringify(paths[index]));
    if (Array.isArray(parent)) parent.splice(Number(step), 1);
    else Reflect.deleteProperty(parent as object, step);
  }
}

/** Deletions say exactly which items went. Within a value that was assigned whole, that has to be worked out. */
function knownDeletions(deleted: readonly Path[], replaced: readonly Path[]): KnownDeletions {
  const byList = new Map<string, Set<number>>();
  for (const path of deleted) {
    const list = formatPath(path.slice(0, -1));
    byList.set(list, (byList.get(list) ?? new Set<number>()).add(Number(path.at(-1))));
  }
  const wholes = new Set(replaced.map(formatPath));
  return (list) => {
    const isReplaced = list.some((_, depth) => wholes.has(formatPath(list.slice(0, depth + 1))));
    return isReplaced ? undefined : (byList.get(formatPath(list)) ?? new Set());
  };
}

/**
 * Edits a document as `fl set` does. Throws a `UsageError` for a malformed request, an `EditError` for a value that
 * cannot be written, and a `RefusalError` for an edit that adds an error or an unknown key, or breaks `references`.
 */
export function setValues(document: Document, request: SetRequest): SetResult {
  const { assignments = [], deletions = [], force = false, references } = request;
  let kept: KeptReferences | undefined;
  const misses = new Map<string, string>();
  const edited = document.edit((draft) => {
    const replaced: Path[] = [];
    for (const text of assignments) {
      const assignment = parseAssignment(text);
      if (!assignment)
        throw new UsageError(`${show(text)} is not an assignment. Write PATH=VALUE, PATH*=FACTOR or PATH+=AMOUNT.`);
      if (
        assignment.operator !== '=' &&
        !(NUMBER.test(assignment.operand) && Number.isFinite(Number(assignment.operand)))
      ) {
        throw new UsageError(
          `${assignment.operator} takes a number with a decimal point, not ${show(assignment.operand)}.`,
        );
      }
      const paths = assign(document, draft, assignment);
      if (paths.length === 0) misses.set(text, describeMiss(document, assignment.selector));
      for (const path of assignment.operator === '=' ? paths : []) {
        const old = valueAt(document.value, path);
        if (isList(old) || isRecord(old)) replaced.push(path);
      }
    }
    // All deletions are found before any is made, so that their indexes mean what the user saw.
    const doomed = deletions.flatMap((text) => {
      const selector = parseSelector(text);
      const paths = select(document, draft, selector).filter((path) => valueAt(draft, path) !== undefined);
      if (paths.length === 0) misses.set(text, describeMiss(document, selector));
      return paths;
    });
    // Likewise, a position that is assigned along with a deletion is renumbered with the others.
    const before = references === 'renumber' && replaced.length === 0 ? settle(draft) : (document.value as Value);
    remove(document, draft, doomed);
    if (!references || !document.format.positions || doomed.length + replaced.length === 0) return;
    const versions = { before, after: settle(draft), known: knownDeletions(doomed, replaced) };
    kept = keepReferences(document, draft, versions, request);
  });
  if (!force) refuseIfWorse(document, edited);
  return { document: edited, misses, ...kept };
}
