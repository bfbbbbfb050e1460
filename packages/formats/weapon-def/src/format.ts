import { defineFormat, type FormatWith } from '@fl/core/format';
import { detectByTable } from '@fl/fighters-common/internal';
import { tomlSyntax } from '@fl/toml';
import { resolveWeapon } from './resolve';
import { check } from './rules';
import { type FilledWeapon, schema, type Weapon } from './schema';

/** A Fighters Legacy weapon: `weapons/*.toml`. */
export const weaponDef: FormatWith<'stringify' | 'resolve' | 'symbols', Weapon, FilledWeapon> = defineFormat({
  id: 'weapon-def',
  title: 'Fighters Legacy weapon',
  extensions: ['.toml'],
  syntax: tomlSyntax(schema),
  schema,
  detect: detectByTable('weapons', 'weapon'),
  check,
  resolve: resolveWeapon,
});
