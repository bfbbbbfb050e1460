import type { Path } from '@fl/core';
import { foldCase, type SymbolPlan } from '@fl/core/format';
import { number, record } from '@fl/core/schema';
import { SLASH_COMMENTS } from '../cells/dialects';
import { cellSyntax } from '../cells/syntax';
import { LOADED_TECHS } from '../symbols';
import { defineTable, filled } from '../tables/define-table';

/** What the game puts before the name of a tech or the stem of a section to find its picture. */
export const SPRITE_PREFIXES = { tech: 'TECHICON_', section: 'TECHSHIP_' } as const;

/** The game's own table has a sprite with this after the prefix, which belongs to no one thing. */
const GENERIC = 'generic';

/** The tech or section that a sprite is named for. */
export function ownerOfSprite(sprite: string): { kind: keyof typeof SPRITE_PREFIXES; name: string } | undefined {
  const folded = foldCase(sprite);
  const kind = (['tech', 'section'] as const).find((one) => folded.startsWith(foldCase(SPRITE_PREFIXES[one])));
  const name = kind && sprite.slice(SPRITE_PREFIXES[kind].length);
  return kind && name && foldCase(name) !== GENERIC ? { kind, name } : undefined;
}

function symbolsOf(sprite: string, path: Path): SymbolPlan[] {
  const definition: SymbolPlan = { role: 'definition', kind: 'sprite', name: sprite, path };
  const owner = ownerOfSprite(sprite);
  if (!owner) return [definition];
  const scope = owner.kind === 'tech' ? LOADED_TECHS : undefined;
  const within = [sprite.length - owner.name.length, sprite.length] as const;
  return [definition, { role: 'reference', ...owner, path, scope, within }];
}

const pixels = (description: string) => number(`${description}, in pixels.`);

/** `GUI/SpriteTable.csv`. */
export const spriteTable = defineTable({
  id: 'sots-sprites',
  title: 'sprite table',
  names: ['spritetable.csv'],
  row: record('A named part of an image.', {
    name: filled(
      "The name that the game uses to find the sprite. A tech's icon is TECHICON_ followed by the tech's name.",
    ),
    image: filled('The path of the image, from the data root. %s is replaced by the race.'),
    x: pixels('The left edge of the sprite'),
    y: pixels('The top edge of the sprite'),
    width: pixels('The width of the sprite'),
    height: pixels('The height of the sprite'),
  }),
  syntax: (row) => cellSyntax(row, 'TECHICON_WEP_Laser,TechTree/laser.tga,0,0,64,64', SLASH_COMMENTS),
  identity: ['name'],
  symbols: ({ name }, path) => (name ? symbolsOf(name, [...path, 'name']) : []),
});
