import type { Blend } from '@fl/blend';
import { defineSchema, type Field, integer, list, optional, record, type Schema, text, union } from '@fl/core/schema';
import { CONTRACT, type Noun, PREFIX } from './contract';

const ZERO_OR_ONE = integer('1 for true and 0 for false, as Blender stored them before 3.5.', { min: 0, max: 1 });

function carrier(noun: Noun): Field {
  const keys = Object.entries<Field>(CONTRACT[noun]).map(([key, field]) => [
    PREFIX + key,
    optional(field.type === 'flag' ? union(field.description, [field, ZERO_OR_ONE]) : field),
  ]);
  const properties = record(
    'The custom properties. You can use any key that does not start with "aetheria.".',
    Object.fromEntries(keys),
    {
      open: true,
      namespace: PREFIX,
    },
  );
  return record(
    `One ${noun}.`,
    { name: text('The name in Blender. It is only a label, so it can change.'), properties },
    { open: true },
  );
}

const root = record(
  'A Blender file that contains one entity. Only custom properties can be edited.',
  {
    collections: list('Every collection in the file.', carrier('collection')),
    objects: list('Every object in the file.', carrier('object')),
    materials: list('Every material in the file.', carrier('material')),
    images: list('Every image in the file.', carrier('image')),
    armatures: list(
      'Every armature in the file.',
      record('One armature.', { bones: list('The bones of the armature.', carrier('bone')) }, { open: true }),
    ),
    actions: list('Every action in the file.', carrier('action')),
  },
  { open: true },
);

/** Describes the keys, but leaves validation to the rules, because only they know what is part of the entity. */
export const schema: Schema<Blend> = { ...defineSchema(root as Field as Field<Blend>), judge: (value) => value };
