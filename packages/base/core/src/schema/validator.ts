import * as v from 'valibot';
import type { Severity } from '../diagnostics/diagnostic';
import type { Details, Reporter } from '../diagnostics/findings';
import { nearest } from '../diagnostics/suggest';
import { typingHint } from '../text/lookalikes';
import { formatPath, type Path } from '../value/path';
import { getKey, setKey, show, type Value, type ValueRecord } from '../value/value';
import type { Field } from './field';
import { describeCount, missingKeyHint, withMeaning, wrongValueHint } from './field-hints';
import { adviseOnUnknownKey } from './misplaced-key';
import { describeRange, describeType, hasShapeOf, variantFor } from './navigate';

/** Options of `defineSchema`: what a format's game does with a value that does not match the schema. */
export interface JudgeOptions {
  /** What the player sees when a required value is missing or invalid: `The game does not load this weapon.` */
  rejection?: string;
  /** What the game does with an optional value of the wrong type, if it does not always ignore it. */
  mistyped?: string;
  /** How to report a key that is not in the schema. A warning by default. */
  unknownKeys?: Severity | 'fine';
  /** The program that reads the file, if it is not the game. */
  reader?: string;
  /** A null counts as no value, as in yaml-cpp. */
  nullIsAbsent?: boolean;
  /** A whole number is accepted for a flag, as in toml++, so it is only a warning. */
  integerIsFlag?: boolean;
  /** What follows from a value of the wrong type that the game is known to load. Such a value is only a warning. */
  tolerated?(value: Value, path: Path): string | undefined;
}

/** Each suggestion costs a search. A file with more unknown keys than this does not just have a few typos. */
const MOST_ADVICE = 200;

/** What follows from an invalid value in a format that does not say. */
const UNKNOWN_OUTCOME = 'The file may be rejected or misread.';

const requiredKeys = new WeakMap<Field, readonly string[]>();

/** Cached, because some records have a hundred optional keys and are validated a thousand times. */
function requiredKeysOf(field: Field): readonly string[] {
  const known = requiredKeys.get(field);
  if (known) return known;
  const keys = Object.entries(field.fields ?? {}).flatMap(([key, { optional }]) => (optional ? [] : key));
  requiredKeys.set(field, keys);
  return keys;
}

/** A copy of the entries that come before a key. */
function entriesBefore(record: ValueRecord, last: string): object {
  const copy = {};
  for (const key in record) {
    if (key === last) break;
    setKey(copy, key, record[key]);
  }
  return copy;
}

/** Whether a string would be valid for a field without its quotes. */
function isQuotedScalar(field: Field, text: string): boolean {
  if (!/^(true|false|[-+]?[\d.]+)$/.test(text)) return false;
  if (field.type === 'integer' && text.includes('.')) return false;
  return hasShapeOf(field, /\d/.test(text) ? Number(text) : true);
}

function wrongTypeHint(field: Field, value: Value): string {
  if (typeof value === 'string') {
    if (isQuotedScalar(field, value)) return 'Write it without quotes.';
    return typingHint(value) ?? wrongValueHint(field);
  }
  const needsQuotes = field.type === 'text' && (typeof value === 'number' || typeof value === 'boolean');
  return needsQuotes ? withMeaning('Write it as text, usually in quotes.', field) : wrongValueHint(field);
}

/** What a number that is out of range must be instead. */
function rangeMissedBy(value: Value, field: Field): string {
  if (typeof value === 'bigint') return 'a smaller number';
  return Number.isFinite(value) ? describeRange(field) : 'a finite number';
}

/**
 * Checks a value against its schema, reports each problem once, and returns the value without its invalid parts. Only
 * a record or list that has such a part is copied.
 */
export class Validator {
  readonly #schema: Field;
  readonly #options: JudgeOptions;
  readonly #root: Value;
  readonly #report: Reporter;
  readonly #isWritten: (path: Path) => boolean;
  readonly #path: (string | number)[] = [];
  #advised = 0;

  constructor(schema: Field, options: JudgeOptions, root: Value, report: Reporter, isWritten: (path: Path) => boolean) {
    this.#schema = schema;
    this.#options = options;
    this.#root = root;
    this.#report = report;
    this.#isWritten = isWritten;
  }

  validate(declared: Field, value: Value): unknown {
    const field = variantFor(declared, value);
    if (field.type === 'flag' && this.#options.integerIsFlag && Number.isInteger(value))
      return this.#numberAsFlag(value);
    if (!hasShapeOf(field, value)) return this.#wrongType(declared, value);
    if (field.type === 'record' || field.type === 'map') return this.#record(field, value as ValueRecord);
    if (field.type === 'list') return this.#list(field, value as readonly Value[]);
    if (field.type === 'union' || v.is(field.schema, value)) return value;
    return this.#invalidScalar(field, value);
  }

  #child(step: string | number, field: Field, value: Value): unknown {
    this.#path.push(step);
    const valid = this.validate(field, value);
    this.#path.pop();
    return valid;
  }

  #name(): string {
    return formatPath(this.#path) || 'The file';
  }

  #withOutcome(message: string, outcome = this.#options.rejection): string {
    return `${message} ${outcome ?? UNKNOWN_OUTCOME}`;
  }

  #numberAsFlag(value: Value): boolean {
    const flag = value !== 0;
    const message = `${this.#name()} should be true or false, but is ${show(value)}. The game reads it as ${flag}.`;
    this.#report.warning('schema/wrong-type', [...this.#path], message, { hint: `Write ${flag}.` });
    return flag;
  }

  #wrongType(field: Field, value: Value): undefined {
    const message = `${this.#name()} must be ${describeType(field)}, but is ${show(value)}.`;
    const { rejection, mistyped = 'The game silently ignores it.' } = this.#options;
    const tolerated = this.#options.tolerated?.(value, this.#path);
    const outcome = tolerated ?? (field.optional && rejection ? mistyped : undefined);
    const severity = tolerated === undefined ? 'error' : 'warning';
    const hint = wrongTypeHint(field, value);
    this.#report[severity]('schema/wrong-type', [...this.#path], this.#withOutcome(message, outcome), { hint });
  }

  #unknownValue(field: Field, value: Value): undefined {
    const { severity = 'error', outcome } = field.outOfRange ?? {};
    const message = this.#withOutcome(`${this.#name()} cannot be ${show(value)}.`, outcome);
    const suggestion = nearest(String(value), field.options ?? []);
    const hint = `Use ${describeType(field)}.`;
    this.#report[severity]('schema/unknown-value', [...this.#path], message, { suggestion, hint });
  }

  #wrongLength(field: Field, problem: string): undefined {
    const message = this.#withOutcome(`${this.#name()} ${problem}.`);
    this.#report.error('schema/wrong-length', [...this.#path], message, { hint: wrongValueHint(field) });
  }

  /** Gives the number back if the game still uses it. */
  #outOfRange(field: Field, value: Value): unknown {
    const { severity = 'error', outcome } = field.outOfRange ?? {};
    const message = `${this.#name()} must be ${rangeMissedBy(value, field)}, but is ${show(value)}.`;
    const hint = wrongValueHint(field);
    this.#report[severity]('schema/out-of-range', [...this.#path], this.#withOutcome(message, outcome), { hint });
    return severity !== 'error' && Number.isFinite(value) ? value : undefined;
  }

  #invalidScalar(field: Field, value: Value): unknown {
    if (field.type === 'choice') return this.#unknownValue(field, value);
    if (field.type !== 'text') return this.#outOfRange(field, value);
    if (value === '') return this.#wrongLength(field, 'must not be empty');
    return this.#wrongLength(field, `must have ${describeCount(field, 'characters')}, but has ${String(value).length}`);
  }

  #list(field: Field, items: readonly Value[]): unknown {
    const { item = field, minLength = 0, maxLength = Number.POSITIVE_INFINITY } = field;
    let copy: unknown[] | undefined;
    for (let index = 0; index < items.length; index++) {
      const valid = this.#child(index, item, items[index] as Value);
      if (valid === items[index]) continue;
      copy ??= [...items];
      copy[index] = valid;
    }
    if (items.length < minLength || items.length > maxLength)
      return this.#wrongLength(field, `must have ${describeCount(field, 'items')}, but has ${items.length}`);
    if (!copy) return items;
    // A number's meaning depends on its position, so if one is invalid the whole list is.
    return (item.type === 'number' || item.type === 'integer') && copy.includes(undefined) ? undefined : copy;
  }

  #isAbsent(value: Value | undefined): value is undefined {
    return value === undefined || (value === null && !!this.#options.nullIsAbsent);
  }

  #record(field: Field, record: ValueRecord): unknown {
    let copy: object | undefined;
    for (const key in record) {
      const value = record[key];
      const valid = this.#entry(field, key, value);
      if (valid === undefined || valid !== value) copy ??= entriesBefore(record, key);
      if (copy && valid !== undefined) setKey(copy, key, valid);
    }
    for (const key of requiredKeysOf(field)) {
      const value = getKey(record, key);
      if (!this.#isAbsent(value)) continue;
      const path = [...this.#path, key];
      if (value === undefined && this.#isWritten(path)) continue;
      const hint = missingKeyHint(key, field.fields?.[key] as Field);
      this.#report.error('schema/missing-key', path, this.#withOutcome(`${formatPath(path)} is missing.`), { hint });
    }
    return copy ?? record;
  }

  #entry(parent: Field, key: string, value: Value | undefined): unknown {
    const { fields } = parent;
    const field = fields && Object.hasOwn(fields, key) ? fields[key] : parent.item;
    if (!field) return this.#unknownKey(parent, key);
    if (!field.ignored) return this.#isAbsent(value) ? undefined : this.#child(key, field, value);
    const path = [...this.#path, key];
    const message = `The game ignores ${formatPath(path)}. ${field.ignored}`;
    this.#report.info('schema/ignored-key', { path, key: true }, message, {
      hint: 'No change is needed, but you can delete the key.',
    });
    return undefined;
  }

  #unknownKey(parent: Field, key: string): undefined {
    const { unknownKeys = 'warning' } = this.#options;
    if (unknownKeys === 'fine' || parent.open || parent.reserved?.includes(key)) return;
    const path = [...this.#path, key];
    const advice: Details =
      this.#advised++ < MOST_ADVICE ? adviseOnUnknownKey(this.#schema, this.#root, path, parent) : {};
    if (advice.suggestion === undefined) advice.hint ??= 'Check the spelling of the key, or delete it.';
    const where = { path, key: true };
    if (parent.closed) {
      const message = `${this.#name()} cannot have the key ${key}. The valid keys are ${Object.keys(parent.fields ?? {}).join(', ')}.`;
      this.#report.error('schema/unknown-key', where, this.#withOutcome(message), advice);
    } else {
      const message = `${formatPath(path)} is not a key that ${this.#options.reader ?? 'the game'} reads, so it has no effect.`;
      this.#report[unknownKeys]('schema/unknown-key', where, message, advice);
    }
  }
}
