import { type Path, type Project, type Value, valueAt } from '@fl/core';
import { isList } from '@fl/core/format';
import { replaced } from '../../refactor/replace-names';
import { attempt, type Completion, type Cursor, fieldsAt, type Trial } from './trial';

const MOST_COMMON_VALUES = 100;

/** The values of a choice or a flag, each as the file would write it. */
export function optionsAt({ word, quote }: Cursor, { document, hit, placeholder, open, close }: Trial): Completion[] {
  if (hit.value !== placeholder) return [];
  const options = fieldsAt(document, hit.path).flatMap(
    (field): readonly Value[] => field.options ?? (field.type === 'flag' ? [true, false] : []),
  );
  const spellings = new Map<Value, string | undefined>();
  const spell = (option: Value): string | undefined => {
    const write = () => document.update(replaced(document.value as Value, hit.path, () => option));
    if (!spellings.has(option)) spellings.set(option, attempt(write)?.node(hit.path)?.text);
    return spellings.get(option);
  };
  // Each question to the format costs a parse, so a few samples decide whether it writes options by name or by index.
  const distinct = [...new Set(options)];
  const [first] = distinct;
  const isAsNamed = typeof first === 'string' && spell(first)?.includes(first);
  const mayBeNumbered = typeof first === 'string' && spell(first) === '0';
  // Where the choices depend on another value, those at the end may be refused.
  const last = mayBeNumbered ? distinct.findLastIndex((option) => spell(option) !== undefined) : -1;
  const isNumbered = last >= 0 && spell(distinct[last] as Value) === String(last);
  const bare = (option: Value, index: number) => (isNumbered && index <= last ? String(index) : spell(option));
  return distinct.flatMap((option, index) => {
    const label = String(option);
    const isPlain = typeof option === 'string' && isAsNamed && (quote || open || !/\s/.test(option));
    if (!isPlain && quote) return [];
    const text = isPlain ? open + label + close : bare(option, index);
    return text === undefined ? [] : { kind: 'value', label, text, range: word };
  });
}

/** The values at a path, where each index represents every item. */
function valuesLike(value: unknown, [step, ...rest]: Path): unknown[] {
  if (step === undefined || value === undefined) return [value];
  if (typeof step === 'string') return valuesLike(valueAt(value, [step]), rest);
  return isList(value as Value) ? (value as Value[]).flatMap((item) => valuesLike(item, rest)) : [];
}

/** For free text, such as a turret's class: the values that the project uses more than once, most common first. */
export function commonValuesAt({ word, quote }: Cursor, trial: Trial, { view }: Project): Completion[] {
  const { document, hit, placeholder, open, close } = trial;
  const isOpenText = fieldsAt(document, hit.path).some(({ type, link }) => type === 'text' && !link);
  if (!isOpenText || hit.value !== placeholder) return [];
  const counts = new Map<string, number>();
  for (const other of view.documentsOf(document.format)) {
    for (const value of valuesLike(other.value, hit.path))
      if (typeof value === 'string') counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const needsNoEscape = quote || open ? /^[^"'\\\r\n]+$/ : /^[\w./-]+$/;
  return [...counts]
    .filter(([label, count]) => count > 1 && needsNoEscape.test(label))
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_COMMON_VALUES)
    .map(([label, count]) => ({
      kind: 'value',
      label,
      text: open + label + close,
      range: word,
      detail: `used ${count} times`,
    }));
}
