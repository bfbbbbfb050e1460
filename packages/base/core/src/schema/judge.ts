import * as v from 'valibot';
import type { Severity } from '../diagnostics/diagnostic';
import type { Reporter } from '../diagnostics/findings';
import { nearest } from '../diagnostics/suggest';
import { typingHint } from '../text/lookalikes';
import { formatPath, type Path } from '../value/path';
import { getKey, setKey, show, type Value, type ValueRecord } from '../value/value';
import type { Field } from './field';
import { adviseOnUnknownKey } from './misplaced-key';
import { describeLength, describeRange, describeType, hasShapeOf, variantFor } from './navigate';

/** How a format's game treats faults of shape. */
export interface JudgeOptions {
  /** What the player sees when a required value is missing or bad: `The game does not load this weapon.` */
  rejection?: string;
  /** What the game does with an optional value of the wrong type, when it does not always pass over it. */
  mistyped?: string;
  /** How to report a key that the schema lacks. A warning by default. */
  unknownKeys?: Severity | 'fine';
  /** What reads the file, when that is not the game. */
  reader?: string;
  /** A null counts as no value, as it does to yaml-cpp. */
  nullIsAbsent?: boolean;
  /** A whole number will do for a flag, as it does for toml++, so it is only a warning. */
  integerIsFlag?: boolean;
  /** What follows from a value of the wrong type that the game is known to load, which makes it only a warning. */
  tolerated?(value: Value, path: Path): string | undefined;
}

/** Suggestions cost a search each; past this many, the file is not one with a few slips. */
const MOST_ADVICE = 200;

const requiredKeys = new WeakMap<Field, readonly string[]>();

/** Kept, because some records have a hundred optional keys and are judged a thousand times. */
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

/**
 * Walks a value beside its schema, reporting each fault once, and gives the value without its faulty parts. Only a
 * record or list that has such a part is copied.
 */
export class Judge {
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

  judge(declared: Field, value: Value): unknown {
    const field = variantFor(declared, value);
    if (field.type === 'flag' && this.#options.integerIsFlag && Number.isInteger(value))
      return this.#numberAsFlag(value);
    if (!hasShapeOf(field, value)) return this.#wrongType(declared, value);
    if (field.type === 'record' || field.type === 'map') return this.#record(field, value as ValueRecord);
    if (field.type === 'list') return this.#list(field, value as readonly Value[]);
    if (field.type === 'union' || v.is(field.schema, value)) return value;
    return this.#badScalar(field, value);
  }

  #child(step: string | number, field: Field, value: Value): unknown {
    this.#path.push(step);
    const sound = this.judge(field, value);
    this.#path.pop();
    return sound;
  }

  #name(): string {
    return formatPath(this.#path) || 'The file';
  }

  #sentences(message: string, outcome = this.#options.rejection): string {
    return outcome ? `${message} ${outcome}` : message;
  }

  #numberAsFlag(value: Value): boolean {
    const flag = value !== 0;
    const message = `${this.#name()} should be true or false, but is ${show(value)}. The game reads it as ${flag}.`;
    this.#report.warning('schema/wrong-type', [...this.#path], message, { hint: `Write ${flag}.` });
    return flag;
  }

  #wrongType(field: Field, value: Value): undefined {
    const message = `${this.#name()} must be ${describeType(field)}, but is ${show(value)}.`;
    const isQuoted =
      typeof value === 'string' &&
      /^(true|false|[-+]?[\d.]+)$/.test(value) &&
      !(field.type === 'integer' && value.includes('.')) &&
      hasShapeOf(field, /\d/.test(value) ? Number(value) : true);
    const hint = isQuoted
      ? 'Write it without quotes.'
      : (typeof value === 'string' && typingHint(value)) || field.description || undefined;
    const { rejection, mistyped = 'The game passes over it without a word.' } = this.#options;
    const tolerated = this.#options.tolerated?.(value, this.#path);
    const outcome = tolerated ?? (field.optional && rejection ? mistyped : undefined);
    const severity = tolerated === undefined ? 'error' : 'warning';
    this.#report[severity]('schema/wrong-type', [...this.#path], this.#sentences(message, outcome), { hint });
  }

  #badScalar(field: Field, value: Value): unknown {
    const [name, path] = [this.#name(), [...this.#path]];
    if (field.type === 'choice') {
      const suggestion = nearest(String(value), field.options ?? []);
      const hint = `It must be ${describeType(field)}.`;
      const { severity = 'error', outcome } = field.outOfRange ?? {};
      this.#report[severity](
        'schema/unknown-value',
        path,
        this.#sentences(`${name} cannot be ${show(value)}.`, outcome),
        {
          suggestion,
          hint,
        },
      );
    } else if (field.type === 'text') {
      const fault =
        value === ''
          ? 'must not be empty'
          : `must have ${describeLength(field)} characters, but has ${String(value).length}`;
      this.#report.error('schema/wrong-length', path, this.#sentences(`${name} ${fault}.`), {
        hint: field.description || undefined,
      });
    } else {
      const { severity = 'error', outcome } = field.outOfRange ?? {};
      const range =
        typeof value === 'bigint'
          ? 'a smaller number'
          : Number.isFinite(value)
            ? describeRange(field)
            : 'a finite number';
      const message = this.#sentences(`${name} must be ${range}, but is ${show(value)}.`, outcome);
      this.#report[severity]('schema/out-of-range', path, message, { hint: field.description || undefined });
      if (severity !== 'error' && Number.isFinite(value)) return value;
    }
    return undefined;
  }

  #list(field: Field, items: readonly Value[]): unknown {
    const { item = field, minLength = 0, maxLength = Number.POSITIVE_INFINITY } = field;
    let copy: unknown[] | undefined;
    for (let index = 0; index < items.length; index++) {
      const judged = this.#child(index, item, items[index] as Value);
      if (judged === items[index]) continue;
      copy ??= [...items];
      copy[index] = judged;
    }
    if (items.length < minLength || items.length > maxLength) {
      const needed = describeLength(field);
      const message = `${this.#name()} must have ${needed} ${needed.endsWith(' 1') ? 'item' : 'items'}, but has ${items.length}.`;
      this.#report.error('schema/wrong-length', [...this.#path], this.#sentences(message), {
        hint: field.description || undefined,
      });
      return undefined;
    }
    if (!copy) return items;
    // Numbers mean something by their position, so with one of them gone the rest mean nothing.
    return (item.type === 'number' || item.type === 'integer') && copy.includes(undefined) ? undefined : copy;
  }

  #isAbsent(value: Value | undefined): value is undefined {
    return value === undefined || (value === null && !!this.#options.nullIsAbsent);
  }

  #record(field: Field, record: ValueRecord): unknown {
    let copy: object | undefined;
    for (const key in record) {
      const value = record[key];
      const judged = this.#entry(field, key, value);
      if (judged === undefined || judged !== value) copy ??= entriesBefore(record, key);
      if (copy && judged !== undefined) setKey(copy, key, judged);
    }
    for (const key of requiredKeysOf(field)) {
      const value = getKey(record, key);
      if (!this.#isAbsent(value)) continue;
      const path = [...this.#path, key];
      if (value === undefined && this.#isWritten(path)) continue;
      const hint = `Add ${key}: ${field.fields?.[key]?.description.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase())}`;
      this.#report.error('schema/missing-key', path, this.#sentences(`${formatPath(path)} is missing.`), { hint });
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
    this.#report.info('schema/ignored-key', { path, key: true }, message);
    return undefined;
  }

  #unknownKey(parent: Field, key: string): undefined {
    const { unknownKeys = 'warning' } = this.#options;
    if (unknownKeys === 'fine' || parent.open || parent.reserved?.includes(key)) return;
    const path = [...this.#path, key];
    const advice = this.#advised++ < MOST_ADVICE ? adviseOnUnknownKey(this.#schema, this.#root, path, parent) : {};
    const where = { path, key: true };
    if (parent.closed) {
      const message = `${this.#name()} takes only ${Object.keys(parent.fields ?? {}).join(', ')}, and not ${key}.`;
      this.#report.error('schema/unknown-key', where, this.#sentences(message), advice);
    } else {
      const message = `${formatPath(path)} is not a key that ${this.#options.reader ?? 'the game'} reads, so it has no effect.`;
      this.#report[unknownKeys]('schema/unknown-key', where, message, advice);
    }
  }
}
