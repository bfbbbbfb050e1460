import {
  choice,
  defineSchema,
  type Field,
  type Infer,
  list,
  map,
  number,
  optional,
  record,
  text,
  union,
} from '@fl/core/schema';
import { type Mission, mission } from '@fl/mission';
import { hasPlaceholder } from './placeholders';

const IGNORED = 'The game ignores this. Only --fills declared uses it.';

const fill = record('Where the values of one name come from.', {
  from: optional(choice('The source of the values.', ['frontline', 'ground_units'])),
  side: optional(text(`The side whose ground or units are used: enemy or friendly. ${IGNORED}`)),
  prefer: optional(text(`With contested, contested ground is used first. ${IGNORED}`)),
  min_distance_km: optional(number(`The minimum distance from target_area. ${IGNORED}`, { min: 0 })),
  scale: optional(number(`The fraction of the units to count. ${IGNORED}`, { min: 0 })),
  size: optional(text(`The size of a flight, as 2 or 2..4. ${IGNORED}`)),
});

const header = record('The header that makes this mission a template. The game removes it from each sortie.', {
  role: optional(text('The kind of sortie, such as cap or strike.')),
  fills: optional(list('The names that the placeholders use.', map('One name, such as target_area.', fill))),
});

/** The options of one name in a template's header. */
export type Fill = Infer<typeof fill>;

type WithPlaceholders<T> = T extends readonly (infer Item)[]
  ? WithPlaceholders<Item>[] | string
  : T extends object
    ? { [K in keyof T]: WithPlaceholders<T[K]> }
    : T | string;

/** A template as it is written: a mission in which any scalar or list may be a string with `${…}` in it. */
export type Template = { template?: Infer<typeof header> } & WithPlaceholders<Mission>;

const placeholder = text('A value that is filled in when the sortie is generated.');

/** The same field, with placeholders allowed in everything inside it. */
function loosenInside(field: Field): Field {
  const { description, fields, item, variants, pick } = field;
  if (fields)
    return {
      ...field,
      ...record(description, Object.fromEntries(Object.entries(fields).map(([key, child]) => [key, loosen(child)]))),
    };
  if (item)
    return { ...field, ...list(description, loosen(item), { minLength: field.minLength, maxLength: field.maxLength }) };
  if (!variants) return field;
  const loosened = variants.map(loosenInside);
  const pickLoosened: Field['pick'] = (value) => {
    const picked = pick?.(value);
    return loosened[variants.indexOf(picked as Field)] ?? (picked?.fields ? loosenInside(picked) : picked);
  };
  return { ...field, ...union(description, loosened, pick && pickLoosened) };
}

/** The same field, but a placeholder is also allowed. It keeps its type, so that messages name only the real type. */
function loosen(field: Field): Field {
  const inner = { ...loosenInside(field), optional: field.optional };
  if (field.type === 'record') return inner;
  return {
    ...inner,
    schema: union(field.description, [inner, placeholder]).schema,
    variants: [inner],
    pick: (value) => (hasPlaceholder(value) ? placeholder : inner),
  };
}

const root = record('A mission with placeholders, from which a campaign generates sorties.', {
  template: optional(header),
  ...loosenInside(mission.schema as Field).fields,
}) as Field<Template>;

export const schema = defineSchema(root, {
  rejection: 'The game rejects its sorties or misreads them.',
  mistyped: 'The game rejects its sorties or misreads them.',
  nullIsAbsent: true,
});
