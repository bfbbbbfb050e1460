import { defineSchema, type Infer, integer, list, record, text } from '@fl/core/schema';

export const entry = record('One file and its id.', {
  id: integer('The number that identifies the file in saves and multiplayer games. It must never change.', { min: 0 }),
  name: text('The file name, with its extension and without a folder.'),
});

const root = record('The ids of the weapons or ship sections in one folder.', {
  entries: list('The ids in use, in file order.', entry),
  deleted: list(
    'The retired ids, in increasing order. Each is written as a comment, such as "// DELETED - 36".',
    integer('', { min: 0 }),
  ),
});

/** A `_weapons.txt` or `_shipsections.txt`, as authored. */
export type Manifest = Infer<typeof root>;

export const schema = defineSchema(root);
