import { isRecord } from '@fl/core/format';
import {
  choice,
  defineSchema,
  type Field,
  integer,
  list,
  map,
  optional,
  record,
  type Schema,
  text,
  union,
  vector,
} from '@fl/core/schema';
import { COMPONENTS, componentType } from '../lower/components';
import type { PrefabPackage } from '../lower/envelope';

const strings = (description: string) => map(description, text('A value, as text.'));
const tags = list('Labels of any kind.', text('A label.'));

/** A package contains only strings. A separate rule checks those that must be numbers. */
function asText(field: Field): Field {
  const options = field.type === 'flag' ? ['true', 'false'] : field.options;
  const spelled = options ? choice(field.description, options) : text(field.description, { minLength: 1 });
  return field.optional ? optional(spelled) : spelled;
}

const TYPES = Object.keys(COMPONENTS).map(componentType);
const type = choice('The type of the component.', TYPES);

const known = Object.values<Field>(COMPONENTS).map(({ description, fields = {} }) => {
  const properties = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, asText(field)]));
  return record(description, { Type: type, Properties: record("The component's values, as text.", properties) });
});
const unknown = record('A component of an unknown type.', {
  Type: type,
  Properties: strings("The component's values, as text."),
});

const component = union('A component, which says what the node does in the game.', [...known, unknown], (value) => {
  const index = isRecord(value) ? TYPES.indexOf(String(value.Type)) : -1;
  return known[index] ?? unknown;
});

const asset = record('A file that the package needs.', {
  AssetId: text("The asset's `aetheria.id`, or `mesh:` followed by its hash.", { minLength: 1 }),
  Role: choice('The kind of asset.', ['mesh', 'texture', 'material', 'animation']),
  CdnManifestRecordKey: text("The key of its record in CultMesh's CDN."),
  ContentHash: text('The SHA-256 of the file.'),
  MimeType: text('The type of the file.'),
  Metadata: strings('Details of the asset. `path` is the path of its file, relative to the package.'),
});

const node = record('An object or a bone.', {
  NodeId: text("The node's `aetheria.id`.", { minLength: 1 }),
  Name: text("The node's name in Blender."),
  ParentNodeId: text('The id of its parent, or empty.'),
  Kind: choice('The kind of node that a client creates.', ['empty', 'mesh', 'collider', 'socket']),
  Transform: record("The transform, in the parent's space and Blender's axes.", {
    Position: vector('Metres along x, y and z.', 3),
    Rotation: vector('A quaternion: x, y, z, w.', 4),
    Scale: vector('Factors along x, y and z.', 3),
  }),
  MeshAssetId: text('The id of its mesh, or empty.'),
  MaterialAssetIds: list('The materials, one for each slot.', text('The id of a material, or empty.')),
  Components: list('The components of the node.', component),
  Tags: tags,
  Metadata: strings("The node's role, level of detail, part, skin and material slots."),
});

const prefab = record('One variant of an entity: a `gamecult.mesh.entity_prefab_package.v1`.', {
  fl: integer('The version of this JSON form: 1.', { min: 1 }),
  PrefabId: text("The entity's `asset_id`, then a slash and the variant's id if there is one.", { minLength: 1 }),
  Version: text("The entity's version."),
  SourceTool: text('The program that wrote the package.'),
  SourceScene: text('The name of the scene in Blender.'),
  SourceCollection: text('The name of the root collection.'),
  ContentHash: text("CultMesh's SHA-256 of the other fields, without `fl` and `CreatedAtUtc`."),
  CreatedAtUtc: text(
    'The creation time. fl always writes the start of 1970, so that the same input gives the same bytes.',
  ),
  Assets: list('The files that the package needs.', asset),
  Nodes: list('The objects and bones.', node),
  Tags: tags,
  Metadata: strings("The root's properties, and the variant's id and name."),
});

export const schema = defineSchema(prefab) as Schema<unknown> as Schema<PrefabPackage>;

/** Whether a value has every field of a package, each of its type. */
export function isComplete(value: unknown): value is PrefabPackage {
  const result = prefab.schema['~standard'].validate(value);
  return !('issues' in result && result.issues);
}
