import { type Document, EditError, formatPath, fromJson, type Path, type Value, valueAt } from '@fl/core';
import { isList, isRecord, show } from '@fl/core/format';
import { decimalsOf, roundNumber, settle } from '@fl/core/internal';
import { type Field, fieldAt } from '@fl/core/schema';
import { refuseIfConflicted, refuseIfWorse } from '../changes/guard';
import { UsageError } from '../errors';
import { isNumeric } from '../query/evaluate';
import { parseAssignment, parseSelector } from '../query/parse';
import { checkDecimals, roundTo } from '../query/round';
import { childrenOf, describeMiss, type Place, select, selectExisting, withoutRepeats } from '../query/select';
import type { Assignment, Selector } from '../query/syntax';
import type { KnownDeletions } from './positions/alignment';
import { type KeptReferences, keepReferences, type ReferenceOptions } from './positions/keep-references';
import { put } from './put';

/** What `setValues` is to do. */
export interface SetRequest extends ReferenceOptions {
  /** `PATH=VALUE`, `PATH*=FACTOR` or `PATH+=AMOUNT`, applied in order. */
  assignments?: readonly string[] | undefined;
  /** Value paths to delete, after the assignments. */
  deletions?: readonly string[] | undefined;
  /** Accept an edit that adds an error or an unknown key, or that breaks references. */
  force?: boolean | undefined;
  /** The decimals that `*=` and `+=` round to: 0 for whole numbers, -2 for hundreds. */
  round?: number | undefined;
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
  round: number | undefined,
): number | bigint {
  const amount = Number(operand);
  if (typeof old === 'bigint' && Number.isInteger(amount))
    return operator === '*=' ? old * BigInt(amount) : old + BigInt(amount);
  if (typeof old !== 'number' || !Number.isFinite(old))
    throw new EditError(path, `${operator} needs a number, and this is ${show(old)}.`);
  const isProduct = operator === '*=';
  const raw = isProduct ? old * amount : old + amount;
  const decimals = isProduct ? decimalsOf(old) + decimalsOf(amount) : Math.max(decimalsOf(old), decimalsOf(amount));
  const exact = roundTo(roundNumber(raw, decimals), round ?? decimals);
  return field?.type === 'integer' ? roundNumber(exact, 0) : exact;
}

/** Replacing a value also replaces whatever `**` found inside it. */
function outermost(places: readonly Place[]): Place[] {
  const all = new Set(places.map(({ path }) => formatPath(path)));
  return places.filter(({ path }) => !path.some((_, depth) => all.has(formatPath(path.slice(0, depth)))));
}

/** Returns the paths that it set. */
function assign(document: Document, draft: unknown, { selector, operand }: Assignment): Path[] {
  const paths = outermost(select(document, selector, { root: draft }).places).map(({ path }) => path);
  for (const path of paths)
    put(draft, path, readOperand(operand, fieldAt(document.format.schema, path, document.value), path));
  return paths;
}

/** Scales or shifts, and gives the paths that it matched. */
function adjust(document: Document, draft: unknown, assignment: Assignment, round: number | undefined): Path[] {
  const { selector } = assignment;
  const matched = selectExisting(document, selector, { root: draft });
  // A repeatable key is a list even with one item, and a table is a list of numbers: both scale item by item.
  const items = withoutRepeats(matched.flatMap((place) => (isList(place.value) ? childrenOf(place) : place)));
  const last = selector.steps.at(-1);
  const isAnyKey = last?.kind === 'wildcard' && !matched.some(({ path }) => path.at(-1) === last.key);
  const targets = isAnyKey ? items.filter(({ value }) => isNumeric(value)) : items;
  for (const { path, value } of targets) {
    const field = fieldAt(document.format.schema, path, document.value);
    put(draft, path, calculate(value as Value, assignment, field, path, round));
  }
  return (isAnyKey ? targets : matched).map(({ path }) => path);
}

function readAssignment(text: string): Assignment {
  const assignment = parseAssignment(text);
  if (!assignment)
    throw new UsageError(`${show(text)} is not an assignment. Write PATH=VALUE, PATH*=FACTOR or PATH+=AMOUNT.`);
  const { operator, operand } = assignment;
  if (operator !== '=' && !(NUMBER.test(operand) && Number.isFinite(Number(operand))))
    throw new UsageError(`${operator} takes a number such as 2 or 1.5, not ${show(operand)}.`);
  return assignment;
}

/** The paths that a request edits. Throws a `UsageError` for a malformed one. */
export function selectorsOf({ assignments = [], deletions = [] }: SetRequest): Selector[] {
  return [...assignments.map((text) => readAssignment(text).selector), ...deletions.map(parseSelector)];
}

function remove(document: Document, draft: unknown, paths: readonly Path[]): void {
  const targets = paths.map((path) => ({ parent: valueAt(draft, path.slice(0, -1)), step: path.at(-1) }));
  const seen = new Set<string>();
  // Last first, so that taking one item out does not shift the next.
  for (const [index, { parent, step }] of [...targets.entries()].sort(
    ([, a], [, b]) => (Number(b.step) || 0) - (Number(a.step) || 0),
  )) {
    if (step === undefined)
      throw new UsageError(`The entire contents of ${document.path} cannot be deleted. Name a value in it.`);
    if (seen.has(JSON.stringify(paths[index]))) continue;
    seen.add(JSON.stringify(paths[index]));
    if (Array.isArray(parent)) parent.splice(Number(step), 1);
    else Reflect.deleteProperty(parent as object, step);
  }
}

/** Deletions say exactly which items went. Within a value that was assigned whole, that has to be determined. */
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
 *
 * @example
 * ```js
 * import { parse, setValues } from '@fl/toolkit';
 *
 * const before = await parse('cost = 40  # cheap', { as: 'toml' });
 * const { document } = setValues(before, { assignments: ['cost*=1.1'] });
 * console.log(document.text); // → cost = 44  # cheap
 * ```
 */
export function setValues(document: Document, request: SetRequest): SetResult {
  const { assignments = [], deletions = [], force = false, references, round } = request;
  checkDecimals(round);
  if (!force) refuseIfConflicted(document);
  let kept: KeptReferences | undefined;
  const misses = new Map<string, string>();
  const edited = document.edit((draft) => {
    const replaced: Path[] = [];
    for (const text of assignments) {
      const assignment = readAssignment(text);
      const paths =
        assignment.operator === '=' ? assign(document, draft, assignment) : adjust(document, draft, assignment, round);
      if (paths.length === 0) misses.set(text, describeMiss(document, assignment.selector));
      for (const path of assignment.operator === '=' ? paths : []) {
        const old = valueAt(document.value, path);
        if (isList(old) || isRecord(old)) replaced.push(path);
      }
    }
    // All deletions are found before any is made, so that their indexes mean what the user saw.
    const toDelete = deletions.flatMap((text) => {
      const selector = parseSelector(text);
      const paths = selectExisting(document, selector, { root: draft }).map(({ path }) => path);
      if (paths.length === 0) misses.set(text, describeMiss(document, selector));
      return paths;
    });
    // Likewise, a position that is assigned along with a deletion is renumbered with the others.
    const before = references === 'renumber' && replaced.length === 0 ? settle(draft) : (document.value as Value);
    remove(document, draft, toDelete);
    if (!references || !document.format.positions || toDelete.length + replaced.length === 0) return;
    const versions = { before, after: settle(draft), known: knownDeletions(toDelete, replaced) };
    kept = keepReferences(document, draft, versions, request);
  });
  if (!force) refuseIfWorse(document, edited);
  return { document: edited, misses, ...kept };
}
