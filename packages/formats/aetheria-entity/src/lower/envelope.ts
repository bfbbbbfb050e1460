import { sha256 } from '@fl/core/hash';

/** The envelope's maps hold only strings. */
export type Strings = Record<string, string>;

/** A file that a package needs. `Metadata.path` is its path, relative to the package. */
export interface PrefabAsset {
  AssetId: string;
  Role: 'mesh' | 'texture' | 'material' | 'animation';
  CdnManifestRecordKey: string;
  ContentHash: string;
  MimeType: string;
  Metadata: Strings;
}

/** A component, which says what a node does in the game. An example is `gamecult.prefab.collider.v1`. */
export interface PrefabComponent {
  Type: string;
  Properties: Strings;
}

/** An object or a bone. An id that is absent is the empty string. */
export interface PrefabNode {
  NodeId: string;
  Name: string;
  ParentNodeId: string;
  Kind: 'empty' | 'mesh' | 'collider' | 'socket';
  /** In its parent's space and Blender's axes. `Rotation` is x, y, z, w. */
  Transform: { Position: number[]; Rotation: number[]; Scale: number[] };
  MeshAssetId: string;
  /** By material slot. */
  MaterialAssetIds: string[];
  Components: PrefabComponent[];
  Tags: string[];
  Metadata: Strings;
}

/** One variant, fully resolved: a `gamecult.mesh.entity_prefab_package.v1`, with CultMesh's names for its fields. */
export interface PrefabPackage {
  /** The version of this JSON form. */
  fl: 1;
  PrefabId: string;
  Version: string;
  SourceTool: string;
  SourceScene: string;
  SourceCollection: string;
  ContentHash: string;
  CreatedAtUtc: string;
  Assets: PrefabAsset[];
  Nodes: PrefabNode[];
  Tags: string[];
  Metadata: Strings;
}

const UNIT_SEPARATOR = '\x1f';
const RECORD_SEPARATOR = '\x1e';
const SINGLE_DIGITS = 7;

/** Sorted by UTF-16 code units, as .NET's ordinal comparison does it. */
export function sortedBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[] {
  return [...items].sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}

/** As .NET prints a float whose shortest digits these are: `0.0001`, but `1E-05`. */
export function spellSingle(value: number): string {
  const [mantissa = '', power = ''] = value.toExponential().split('e');
  const exponent = Number(power);
  if (exponent > -5 && exponent < Math.max(SINGLE_DIGITS, mantissa.replace(/\D/g, '').length)) return String(value);
  return `${mantissa}E${power.charAt(0)}${power.slice(1).padStart(2, '0')}`;
}

function list(items: readonly string[]): string {
  return items.toSorted().join(',');
}

function map(strings: Strings): string {
  return sortedBy(Object.entries(strings), ([key]) => key)
    .map(([key, value]) => `${key}=${value}`)
    .join('|');
}

function assetFields(asset: PrefabAsset): string[] {
  return [
    'asset',
    asset.AssetId,
    asset.Role,
    asset.CdnManifestRecordKey,
    asset.ContentHash,
    asset.MimeType,
    map(asset.Metadata),
  ];
}

function nodeFields({ Transform, Components, ...node }: PrefabNode): string[] {
  return [
    'node',
    node.NodeId,
    node.Name,
    node.ParentNodeId,
    node.Kind,
    ...[Transform.Position, Transform.Rotation, Transform.Scale].map((numbers) => numbers.map(spellSingle).join(',')),
    node.MeshAssetId,
    list(node.MaterialAssetIds),
    sortedBy(Components, ({ Type }) => Type)
      .map(({ Type, Properties }) => `${Type}=${map(Properties)}`)
      .join('|'),
    list(node.Tags),
    map(node.Metadata),
  ];
}

/** CultMesh's hash of a package. It covers everything but the time of creation. */
export function contentHash(prefab: PrefabPackage): string {
  const units = [
    prefab.PrefabId,
    prefab.Version,
    prefab.SourceTool,
    prefab.SourceScene,
    prefab.SourceCollection,
    ...sortedBy(prefab.Assets, ({ AssetId }) => AssetId).map((asset) => assetFields(asset).join(RECORD_SEPARATOR)),
    ...sortedBy(prefab.Nodes, ({ NodeId }) => NodeId).map((node) => nodeFields(node).join(RECORD_SEPARATOR)),
    list(prefab.Tags),
    map(prefab.Metadata),
  ];
  return sha256(new TextEncoder().encode(units.join(UNIT_SEPARATOR)));
}

/** An id or a version as a part of a record key. */
export function keyPart(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{Nd}._-]/gu, '-')
    .split(/^-+|(?<!-)-+$/)
    .join('');
}

export function artifactKey(id: string, version: string, hash: string): string {
  return `mesh:cdn:artifact:${keyPart(id)}:${version.trim() === '' ? 'unversioned' : keyPart(version)}:${hash}`;
}
