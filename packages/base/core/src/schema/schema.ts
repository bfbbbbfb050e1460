import type { Reporter } from '../diagnostics/findings';
import type { Subject, SymbolPlan } from '../document/subject';
import { foldCase } from '../text/characters';
import type { Path } from '../value/path';
import { entriesOf, getKey, isList, isRecord, type Scalar, setKey, type Value } from '../value/value';
import type { Field } from './field';
import { childField, variantFor } from './navigate';
import { type JudgeOptions, Validator } from './validator';

/** `T` after `resolve`, where any key may have been left out because it is invalid. */
export type Resolved<T> = Value extends T
  ? T
  : T extends Scalar
    ? T
    : T extends readonly (infer Item)[]
      ? Resolved<Item>[]
      : { [K in keyof T]?: Resolved<T[K]> };

/** A format's schema, as `defineSchema` builds it from a root field. */
export interface Schema<V> {
  root: Field<V>;
  hasSymbols: boolean;
  /** Validates a value: reports every problem, and returns the value without its invalid parts. */
  judge(value: Value, report: Reporter, isWritten: (path: Path) => boolean): unknown;
  /** The names that the fields of a validated value define and use. */
  symbols(valid: unknown, file: string): SymbolPlan[];
  /** The valid parts of the value, with defaults filled in, aliases replaced and units converted. */
  resolve(subject: Subject<V>): Resolved<V>;
}

function hasLinks(field: Field): boolean {
  const children = [field.item, ...Object.values(field.fields ?? {}), ...(field.variants ?? [])];
  return field.link !== undefined || children.some((child) => child && hasLinks(child));
}

function stepsOf(value: Value | undefined): Iterable<[string | number, Value | undefined]> {
  if (isList(value)) return value.entries();
  return isRecord(value) ? entriesOf(value) : [];
}

/** Whether an unknown word is not an error here, because the game uses the default instead. */
function fallsBackToDefault(field: Field | undefined): boolean {
  return field?.type === 'choice' && (field.outOfRange?.severity ?? 'error') !== 'error';
}

/** A key that ends in its unit gets the suffix of the SI unit instead: `range_ft` becomes `range_m`. */
function resolvedKey(key: string, { unit }: Field): string {
  if (!unit?.si || !key.endsWith(`_${unit.symbol}`)) return key;
  return key.slice(0, -unit.symbol.length) + unit.si.symbol;
}

function resolveField(declared: Field, valid: Value, authored: Value | undefined): Value {
  const field = variantFor(declared, authored ?? valid);
  if (typeof valid === 'number') return field.unit?.si ? Number((valid * field.unit.si.factor).toPrecision(15)) : valid;
  if (typeof valid === 'string' && field.options) {
    const same = (spelling: string): boolean =>
      field.anyCase ? foldCase(spelling) === foldCase(valid) : spelling === valid;
    return field.options.find(same) ?? Object.entries(field.aliases ?? {}).find(([alias]) => same(alias))?.[1] ?? valid;
  }
  if (isList(valid) && field.item) {
    const { item } = field;
    return valid.flatMap((value, index) =>
      value === undefined ? [] : [resolveField(item, value, isList(authored) ? authored[index] : undefined)],
    );
  }
  if (!isRecord(valid) || field.type === 'anything') return valid;
  const resolved = {};
  for (const key of Object.keys(field.fields ?? valid)) {
    const child = childField(field, key);
    const written = isRecord(authored) ? (getKey(authored, key) ?? undefined) : undefined;
    const value =
      getKey(valid, key) ?? (written === undefined || fallsBackToDefault(child) ? child?.default : undefined);
    if (!child || value === undefined) continue;
    setKey(resolved, resolvedKey(key, child), resolveField(child, value, written));
  }
  return resolved;
}

/**
 * Makes the schema of a format from its root field. Pass the result to `defineFormat`.
 *
 * @example
 * ```js
 * import { defineSchema, integer, optional, record, text } from '@fl/core/schema';
 *
 * const schema = defineSchema(
 *   record('A ship.', { name: text('Its name.'), crew: optional(integer('The size of its crew.', { min: 0 }), 4) }),
 *   { rejection: 'The game does not load this ship.' },
 * );
 * console.log(schema.root.fields?.crew.default);
 * // → 4
 * ```
 */
export function defineSchema<V>(root: Field<V>, options: JudgeOptions = {}): Schema<V> {
  const hasSymbols = hasLinks(root);
  return {
    root,
    hasSymbols,
    judge: (value, report, isWritten) => new Validator(root, options, value, report, isWritten).validate(root, value),
    symbols(valid, file) {
      const symbols: SymbolPlan[] = [];
      const path: (string | number)[] = [];
      const visit = (declared: Field, value: Value | undefined): void => {
        const field = variantFor(declared, value);
        if (field.link && typeof value === 'string' && value !== '') {
          const { role, kind, local } = field.link;
          symbols.push({ role, kind, name: value, path: [...path], ...(local && { scope: file }) });
        }
        for (const [step, child] of stepsOf(value)) {
          const described = childField(field, step);
          if (!described || (typeof child !== 'string' && typeof child !== 'object')) continue;
          path.push(step);
          visit(described, child);
          path.pop();
        }
      };
      if (hasSymbols) visit(root, valid as Value);
      return symbols;
    },
    resolve: ({ value, reading }) => resolveField(root, value as Value, reading?.value) as Resolved<V>,
  };
}
