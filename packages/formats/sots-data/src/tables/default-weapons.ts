import { Confidence, defineFormat, type FormatWith } from '@fl/core/format';
import { defineSchema, type Infer, list, record, text } from '@fl/core/schema';
import { PLAYER_WEAPONS } from '../layout';
import { rowSyntax } from '../rows/syntax';
import { each, fileReference } from '../symbols';
import { COMMENTS } from '../tokens';

const row = record('A weapon for one kind of mount.', {
  turret_class: text('The class of the mount.'),
  mount_size: text('The size of the mount.'),
  weapon: text('The name of a file in Weapons, with its extension.'),
});

const root = record('The weapons that mounts carry until a player chooses one.', {
  rows: list('The default weapons, one per line.', row),
});

/** A `_defaultweapons.txt`, as authored. */
export type DefaultWeaponsFile = Infer<typeof root>;

/** `Weapons/_defaultweapons.txt`. */
export const defaultWeapons: FormatWith<'stringify' | 'symbols' | 'counts', DefaultWeaponsFile> = defineFormat({
  id: 'sots-default-weapons',
  title: 'Sword of the Stars default weapons',
  extensions: ['.txt'],
  syntax: rowSyntax({ row, example: ['standard', 'small', '"laser.weapon"'], comments: COMMENTS }),
  schema: defineSchema(root),
  detect({ name, text }) {
    if (name === '_defaultweapons.txt') return Confidence.certain;
    return /^\w+[ \t]+(tiny|small|medium|large)[ \t]+"[^"\n]+\.weapon"/im.test(text)
      ? Confidence.content
      : Confidence.none;
  },
  symbols: ({ value }) =>
    each(value.rows, ['rows'], ({ weapon }, path) =>
      fileReference('weapon', weapon, [...path, 'weapon'], PLAYER_WEAPONS),
    ),
  counts: ({ value }) => ({ rows: value.rows?.length ?? 0 }),
});
