import type { Blend } from '@fl/blend';
import { type BlendReading, blendSyntax } from '@fl/blend/authoring';
import { defineFormat, type FormatWith } from '@fl/core/format';
import { detectEntity } from './detect';
import type { Entity } from './entity';
import { graphOf } from './entity-graph';
import { renderEntity } from './render';
import { resolveEntity } from './resolve';
import { checkEntity } from './rules';
import { schema } from './schema';

const NO_GEOMETRY: BlendReading['geometries'] = new Map();

/** The format of a Blender file that contains an Aetheria ship, station, turret or drone. Its value is the whole file. */
export const aetheriaEntity: FormatWith<'resolve' | 'counts' | 'render', Blend, Entity, Uint8Array> = defineFormat({
  id: 'aetheria-entity',
  title: 'Aetheria entity',
  extensions: ['.blend'],
  syntax: blendSyntax,
  schema,
  idKeys: ['name'],
  detect: detectEntity,
  check({ value, document }, report) {
    // Otherwise, everything that refers to an unreadable datablock would get an error too.
    if (document.unread.length === 0) checkEntity(graphOf(value), report);
  },
  resolve: ({ value, reading }) => resolveEntity(graphOf(value), reading?.geometries ?? NO_GEOMETRY),
  counts({ value }) {
    const graph = graphOf(value);
    return {
      objects: graph.file.objects.length,
      variants: graph.variants.length,
      sockets: graph.withRole('socket').length,
      ports: graph.withRole('port').length,
      colliders: graph.withRole('collision').length,
    };
  },
  render: ({ value, reading }, { variant }) =>
    renderEntity(graphOf(value), reading?.geometries ?? NO_GEOMETRY, variant),
});
