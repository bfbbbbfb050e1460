import type { Json } from '@fl/core';
import type { Field } from '@fl/core/schema';
import { COMPONENTS, componentType } from './components';

type Schema = { [key: string]: Json };

const NUMBER = '-?\\d+(\\.\\d+)?(e[-+]\\d+)?';
const TEXT = { type: 'string' };
const TEXTS = { type: 'array', items: TEXT };
const STRINGS = { type: 'object', additionalProperties: TEXT };
const HASH = { type: 'string', pattern: '^[0-9a-f]{64}$' };

function closed(properties: Schema, required = Object.keys(properties)): Schema {
  return { type: 'object', properties, required, additionalProperties: false };
}

function numbers(length: number): Schema {
  return { type: 'array', items: { type: 'number' }, minItems: length, maxItems: length };
}

/** How a field's value is written as a string. */
export function spelling({ type, options, minLength = 1 }: Field): Schema {
  if (options) return { enum: [...options] };
  if (type === 'flag') return { enum: ['true', 'false'] };
  if (type === 'integer') return { pattern: '^\\d+$' };
  if (type === 'number') return { pattern: `^${NUMBER}$` };
  return type === 'list' ? { pattern: `^${NUMBER}(,${NUMBER}){${minLength - 1}}$` } : { minLength };
}

function component([name, { description, fields = {} }]: [string, Field]): [string, Schema] {
  const entries = Object.entries(fields);
  const Properties = closed(
    Object.fromEntries(
      entries.map(([key, field]) => [key, { description: field.description, ...TEXT, ...spelling(field) }]),
    ),
    entries.flatMap(([key, field]) => (field.optional ? [] : key)),
  );
  return [componentType(name), { description, ...closed({ Type: { const: componentType(name) }, Properties }) }];
}

/** The JSON Schema of a package, with each of the six components under `definitions`. */
export function packageSchema(): Schema {
  const definitions = Object.fromEntries(Object.entries<Field>(COMPONENTS).map(component));
  const asset = closed({
    AssetId: TEXT,
    Role: { enum: ['mesh', 'texture', 'material', 'animation'] },
    CdnManifestRecordKey: TEXT,
    ContentHash: HASH,
    MimeType: TEXT,
    Metadata: STRINGS,
  });
  const node = closed({
    NodeId: TEXT,
    Name: TEXT,
    ParentNodeId: TEXT,
    Kind: { enum: ['empty', 'mesh', 'collider', 'socket'] },
    Transform: closed({ Position: numbers(3), Rotation: numbers(4), Scale: numbers(3) }),
    MeshAssetId: TEXT,
    MaterialAssetIds: TEXTS,
    Components: {
      type: 'array',
      items: { oneOf: Object.keys(definitions).map((type) => ({ $ref: `#/definitions/${type}` })) },
    },
    Tags: TEXTS,
    Metadata: STRINGS,
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'gamecult.mesh.entity_prefab_package.v1',
    ...closed({
      fl: { const: 1 },
      PrefabId: TEXT,
      Version: TEXT,
      SourceTool: TEXT,
      SourceScene: TEXT,
      SourceCollection: TEXT,
      ContentHash: HASH,
      CreatedAtUtc: TEXT,
      Assets: { type: 'array', items: asset },
      Nodes: { type: 'array', items: node },
      Tags: TEXTS,
      Metadata: STRINGS,
    }),
    definitions,
  };
}
