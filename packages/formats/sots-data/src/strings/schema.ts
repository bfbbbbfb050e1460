import { defineSchema, type Infer, list, optional, record, text } from '@fl/core/schema';

const row = record('One string.', {
  key: text('The name by which the game asks for it. Letter case and spaces around it do not count.'),
  text: optional(text('What the player sees. \\n, \\t and %s stay as they are written.')),
  size: optional(text('A hint to translators of how long it may be.')),
  note: optional(text('A note to translators.')),
  extra: optional(list('Any further cells.', text(''))),
});

const root = record('The text of the game in one language.', { strings: list('The rows that are not comments.', row) });

/** A `Strings.csv`, as authored. */
export type StringsFile = Infer<typeof root>;

export const schema = defineSchema(root);
