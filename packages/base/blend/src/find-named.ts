const indexes = new WeakMap<object, Map<string | null, unknown>>();

/** Follows a link: the item of a list with this name. Each list is indexed once, so it must not change afterwards. */
export function findNamed<T extends { readonly name: string }>(
  items: readonly T[],
  name: string | null,
): T | undefined {
  if (!indexes.has(items)) indexes.set(items, new Map(items.map((item) => [item.name, item])));
  return indexes.get(items)?.get(name) as T | undefined;
}
