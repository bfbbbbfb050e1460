import { defineSchema, type Infer, list, optional, record, text } from '@fl/core/schema';

const row = record('One string.', {
  key: text('The key that the game uses to find the text. Letter case and surrounding spaces are ignored.'),
  text: optional(text('The text that the player sees. fl keeps \\n, \\t and %s as they are written.')),
  size: optional(text('A hint for translators about the maximum length.')),
  note: optional(text('A note to translators.')),
  extra: optional(list('Any further cells.', text(''))),
});

const root = record('The text of the game in one language.', { strings: list('The rows that are not comments.', row) });

/** A `Strings.csv`, as authored. */
export type StringsFile = Infer<typeof root>;

export const schema = defineSchema(root);
