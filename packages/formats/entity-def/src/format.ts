import { defineFormat, type FormatWith } from '@fl/core/format';
import { detectByTable } from '@fl/fighters-common/internal';
import { tomlSyntax } from '@fl/toml';
import { resolveEntity } from './resolve';
import { check } from './rules';
import { type Entity, type FilledEntity, schema } from './schema';
import { botScripts } from './symbols';

/** A Fighters Legacy entity: `entities/*.toml`. */
export const entityDef: FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts', Entity, FilledEntity> = defineFormat(
  {
    id: 'entity-def',
    title: 'Fighters Legacy entity',
    extensions: ['.toml'],
    syntax: tomlSyntax(schema),
    schema,
    detect: detectByTable('entities', 'entity'),
    check,
    resolve: resolveEntity,
    idKeys: ['id', 'slot', 'role'],
    symbols: botScripts,
    counts: ({ value: { hardpoints = [], turrets = [], crew = [] } }) => ({
      hardpoints: hardpoints.length,
      turrets: turrets.length,
      seats: crew.length,
    }),
  },
);
