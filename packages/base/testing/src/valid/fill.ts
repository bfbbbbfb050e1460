import type { Field } from '@fl/core/schema';
import type { Draw } from './draw';

/** Makes the value of a key, or `undefined` to leave it out. `usual` makes what the schema alone would give. */
export type Filler = (usual: () => unknown) => unknown;

/**
 * Fillers by the end of a path: `id`, `load.weight_lb`, `stores[]` for a list's items, `skins.*` for a map's values.
 * The longest that fits is used. One for an optional key is called only when the key is to be written.
 */
export type Fillers = Readonly<Record<string, Filler>>;

/** Options of `fill`. */
export interface FillOptions {
  /** The chance of each optional key. By default some values have few of them, and some nearly all. */
  fullness?: number | undefined;
}

const SPREAD = 500;
const MOST_ITEMS = 3;

function numberFor(draw: Draw, { type, min, max, above, below }: Field): number {
  const start = min ?? above ?? Math.min(0, (max ?? below ?? SPREAD) - SPREAD);
  const end = max ?? below ?? Math.max(start, 0) + SPREAD;
  const decimals = type === 'integer' ? 0 : Math.max(2, 2 - Math.floor(Math.log10(end - start || 1)));
  const scale = 10 ** decimals;
  const low = start === above ? Math.floor(start * scale) + 1 : Math.ceil(start * scale);
  const high = end === below ? Math.ceil(end * scale) - 1 : Math.floor(end * scale);
  // Bounds are often those of the number's storage, and no author comes near them.
  const reach = SPREAD * scale;
  return draw.integer(Math.max(low, Math.min(high, 0) - reach), Math.min(high, Math.max(low, 0) + reach)) / scale;
}

function fillerAt(fillers: Fillers, path: string): Filler | undefined {
  const steps = path.split('.');
  const ending = steps.map((_, from) => steps.slice(from).join('.')).find((end) => Object.hasOwn(fillers, end));
  return ending === undefined ? undefined : fillers[ending];
}

/** A value with a schema's keys, types and ranges, where `fillers` keep the rules that the schema cannot state. */
export function fill<T>(draw: Draw, root: Field<T>, fillers: Fillers = {}, options: FillOptions = {}): T {
  const fullness = options.fullness ?? draw.pick([0.3, 0.6, 0.9, 0.9]);
  const at = (field: Field, path: string): unknown => {
    const filler = fillerAt(fillers, path);
    return filler ? filler(() => usual(field, path)) : usual(field, path);
  };
  const usual = (field: Field, path: string): unknown => {
    const { item = field, minLength = 0, maxLength = Infinity } = field;
    const below = (key: string): string => (path ? `${path}.${key}` : key);
    switch (field.type) {
      case 'number':
      case 'integer':
        return numberFor(draw, field);
      case 'text':
      case 'anything':
        return draw.name().padEnd(minLength, 'x').slice(-maxLength);
      case 'flag':
        return draw.chance();
      case 'choice':
        return draw.pick([...(field.options ?? []), ...Object.keys(field.aliases ?? {})]);
      case 'list':
        return draw
          .list(minLength, Math.min(maxLength, minLength + MOST_ITEMS), () => at(item, `${path}[]`))
          .filter((value) => value !== undefined);
      case 'map':
        return Object.fromEntries(draw.list(0, MOST_ITEMS, () => [draw.name(), at(item, below('*'))]));
      case 'union':
        return usual(draw.pick(field.variants ?? []), path);
      case 'record': {
        const entries = Object.entries(field.fields ?? {}).map(([key, child]) => {
          const isWritten = !child.optional || draw.chance(fullness);
          return [key, isWritten ? at(child, below(key)) : undefined];
        });
        return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
      }
    }
  };
  return usual(root, '') as T;
}
