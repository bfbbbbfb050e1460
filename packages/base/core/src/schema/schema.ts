import type { Reporter } from '../diagnostics/findings';
import type { Subject, SymbolPlan } from '../document/subject';
import { foldCase } from '../text/characters';
import type { Path } from '../value/path';
import { entriesOf, getKey, isList, isRecord, type Scalar, setKey, type Value } from '../value/value';
import type { Field } from './field';
import { childField, variantFor } from './navigate';
import { type JudgeOptions, Validator } from './validator';

/** `T` after `resolve`, where any key may have been left out for being bad. */
export type Resolved<T> = Value extends T
  ? T
  : T extends Scalar
    ? T
    : T extends readonly (infer Item)[]
      ? Resolved<Item>[]
      : { [K in keyof T]?: Resolved<T[K]> };

/** A root field, put to work for a format. */
export interface Schema<V> {
  root: Field<V>;
  hasSymbols: boolean;
  /** Reports every fault, and gives the value without its faulty parts. */
  judge(value: Value, report: Reporter, isWritten: (path: Path) => boolean): unknown;
  /** The names that the fields of a judged value define and use. */
  symbols(sound: unknown, file: string): SymbolPlan[];
  /** The sound value with defaults filled in, aliases replaced and units converted. */
  resolve(subject: Subject<V>): Resolved<V>;
}

function hasLinks(field: Field): boolean {
  const children = [field.item, ...Object.values(field.fields ?? {}), ...(field.variants ?? [])];
  return field.link !== undefined || children.some((child) => child && hasLinks(child));
}

function stepsOf(value: Value | undefined): Iterable<[string | number, Value | undefined]> {
  return isList(value) ? value.entries() : isRecord(value) ? entriesOf(value) : [];
}

/** An unknown word here is no error, so the game goes on with the default. */
function isForgiven(field: Field | undefined): boolean {
  return field?.type === 'choice' && (field.outOfRange?.severity ?? 'error') !== 'error';
}

function resolveField(declared: Field, sound: Value, authored: Value | undefined): Value {
  const field = variantFor(declared, authored ?? sound);
  if (typeof sound === 'number') return field.unit?.si ? Number((sound * field.unit.si.factor).toPrecision(15)) : sound;
  if (typeof sound === 'string' && field.options) {
    const same = (spelling: string): boolean =>
      field.anyCase ? foldCase(spelling) === foldCase(sound) : spelling === sound;
    return field.options.find(same) ?? Object.entries(field.aliases ?? {}).find(([alias]) => same(alias))?.[1] ?? sound;
  }
  if (isList(sound) && field.item) {
    const { item } = field;
    return sound.flatMap((value, index) =>
      value === undefined ? [] : [resolveField(item, value, isList(authored) ? authored[index] : undefined)],
    );
  }
  if (!isRecord(sound) || field.type === 'anything') return sound;
  const resolved = {};
  for (const key of Object.keys(field.fields ?? sound)) {
    const child = childField(field, key);
    const written = isRecord(authored) ? (getKey(authored, key) ?? undefined) : undefined;
    const value = getKey(sound, key) ?? (written === undefined || isForgiven(child) ? child?.default : undefined);
    if (!child || value === undefined) continue;
    const { symbol, si } = child.unit ?? {};
    setKey(
      resolved,
      si && key.endsWith(`_${symbol}`) ? `${key.slice(0, -`${symbol}`.length)}${si.symbol}` : key,
      resolveField(child, value, written),
    );
  }
  return resolved;
}

/** Makes the schema of a format from its root field. */
export function defineSchema<V>(root: Field<V>, options: JudgeOptions = {}): Schema<V> {
  const hasSymbols = hasLinks(root);
  return {
    root,
    hasSymbols,
    judge: (value, report, isWritten) => new Validator(root, options, value, report, isWritten).validate(root, value),
    symbols(sound, file) {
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
      if (hasSymbols) visit(root, sound as Value);
      return symbols;
    },
    resolve: ({ value, reading }) => resolveField(root, value as Value, reading?.value) as Resolved<V>,
  };
}
