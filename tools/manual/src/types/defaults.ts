import type { Format } from '@fl/core';
import type { Field } from '@fl/core/schema';

const PRELUDE = `
type IsThere<T, Path> = Path extends [infer Key, ...infer Rest]
  ? T extends unknown ? (Key extends keyof T ? IsThere<T[Key], Rest> : never) : never
  : undefined extends T ? false : true;
// Of a union, one variant may have the default. A \`resolve\` of another shape does not have the path.
type Holds<Answers> = [Answers] extends [never] ? true : Answers;
`;

/** The key that `resolve` gives a field. */
function resolvedKey(key: string, { unit }: Field): string {
  return unit?.si ? key.replace(new RegExp(`_${unit.symbol}$`), `_${unit.si.symbol}`) : key;
}

/** The path of each key with a default, as types. */
function defaultsIn(field: Field, path: readonly string[] = []): string[] {
  const own = Object.entries(field.fields ?? {}).flatMap(([key, child]) => {
    const inner = [...path, JSON.stringify(resolvedKey(key, child))];
    return [...(child.default === undefined ? [] : [inner.join(', ')]), ...defaultsIn(child, inner)];
  });
  const items = field.item ? defaultsIn(field.item, [...path, field.type === 'list' ? 'number' : 'string']) : [];
  return [...own, ...items, ...(field.variants ?? []).flatMap((variant) => defaultsIn(variant, path))];
}

/** A program that compiles only if no default of a format's schema is typed as possibly absent after `resolve`. */
export function programOfDefaults(specifier: string, name: string, { schema }: Format): string {
  const paths = new Set(schema ? defaultsIn(schema) : []);
  const claims = [...paths].map((path) => `true satisfies Holds<IsThere<Resolved, [${path}]>>;`);
  const subject = `import { ${name} } from '${specifier}';\ntype Resolved = ReturnType<typeof ${name}.resolve>;`;
  return [subject, PRELUDE, ...claims].join('\n');
}
