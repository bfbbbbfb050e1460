import type { Blend } from '@fl/blend';
import { type BlendReading, blendSyntax } from '@fl/blend/authoring';
import { defineFormat, type FormatWith } from '@fl/core/format';
import { detectEntity } from './detect';
import type { Entity } from './entity';
import { renderEntity } from './render';
import { resolveEntity } from './resolve';
import { checkEntity } from './rules';
import { schema } from './schema';
import { surveyOf } from './survey';

const NO_GEOMETRY: BlendReading['geometries'] = new Map();

/** A Blender file that holds an Aetheria ship, station, turret or drone. Its value is the whole file's. */
export const aetheriaEntity: FormatWith<'resolve' | 'counts' | 'render', Blend, Entity, Uint8Array> = defineFormat({
  id: 'aetheria-entity',
  title: 'Aetheria entity',
  extensions: ['.blend'],
  syntax: blendSyntax,
  schema,
  idKeys: ['name'],
  detect: detectEntity,
  check({ value, document }, report) {
    // What refers to a datablock that could not be read would be blamed for it.
    if (document.unread.length === 0) checkEntity(surveyOf(value), report);
  },
  resolve: ({ value, reading }) => resolveEntity(surveyOf(value), reading?.geometries ?? NO_GEOMETRY),
  counts({ value }) {
    const survey = surveyOf(value);
    return {
      objects: survey.file.objects.length,
      variants: survey.variants.length,
      sockets: survey.withRole('socket').length,
      ports: survey.withRole('port').length,
      colliders: survey.withRole('collision').length,
    };
  },
  render: ({ value, reading }, { variant }) =>
    renderEntity(surveyOf(value), reading?.geometries ?? NO_GEOMETRY, variant),
});
