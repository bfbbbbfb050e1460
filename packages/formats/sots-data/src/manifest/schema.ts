import { defineSchema, type Infer, integer, list, record, text } from '@fl/core/schema';

export const entry = record('One file and its id.', {
  id: integer('The number by which saves and multiplayer games know the file. It never changes.', { min: 0 }),
  name: text('The file name, with its extension and without a folder.'),
});

const root = record('The ids of the weapons or ship sections in one folder.', {
  entries: list('The ids in use, in file order.', entry),
  deleted: list('The ids that a "// DELETED - 36" comment retires, in ascending order.', integer('', { min: 0 })),
});

/** A `_weapons.txt` or `_shipsections.txt`, as authored. */
export type Manifest = Infer<typeof root>;

export const schema = defineSchema(root);
