/** What an object's `SECTOR` is when it is in none. */
export const NO_SECTOR = '0';

/** Whether a text is a hexadecimal number of 32 bits. */
export function isId(text: string | undefined): text is string {
  return /^[\dA-F]{1,8}$/.test(foldId(text ?? ''));
}

/** Ids are numbers, so `0x001a` and `1A` are the same. This returns the latter. */
export function foldId(id: string): string {
  return id.toUpperCase().replace(/^(0X)?0*(?=.)/, '');
}

/** The position of the first item with each folded id. */
export function positionsById(items: readonly { readonly id: string }[]): Map<string, number> {
  return new Map([...items.entries()].reverse().map(([position, { id }]) => [foldId(id), position]));
}

/** Hands out ids from 1 upward, skipping those that are taken. */
export function freshIds(taken: readonly (string | undefined)[]): () => string {
  const used = new Set(taken.filter(isId).map(foldId));
  let last = 0;
  return () => {
    let id: string;
    do id = (++last).toString(16).toUpperCase();
    while (used.has(id));
    return id;
  };
}
