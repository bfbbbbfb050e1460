import type { Geometry } from '@fl/blend';
import { sha256 } from '@fl/core/hash';
import { bindClip, sceneOf } from '../clips';
import type { EntityNode } from '../entity';
import type { CollectionPart, EntityGraph, ObjectPart, Selection } from '../entity-graph';
import { type Geometries, nodesOf } from '../entity-nodes';
import { shortestFloat } from '../fit-collider';
import type { Part } from '../part';
import { durationOf, resolveMaterial } from '../resolve';
import { clipGlb } from './clip-glb';
import { componentsOf, toStrings } from './components';
import { artifactKey, contentHash, type PrefabAsset, type PrefabNode, type PrefabPackage, sortedBy } from './envelope';
import { meshGlb } from './mesh-glb';
import { surfaceArea } from './surface';
import type { Payload } from './textures';

const GLB = { extension: 'glb', mimeType: 'model/gltf-binary' };
/** The same input must give the same bytes, so a package does not tell the time. */
const EPOCH = '1970-01-01T00:00:00Z';

const KINDS: Partial<Record<string, PrefabNode['Kind']>> = {
  visual: 'mesh',
  'destruction-piece': 'mesh',
  collision: 'collider',
  socket: 'socket',
  port: 'socket',
};

export function jsonBytes(value: unknown): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify(value, undefined, 2)}\n`);
}

/** Makes the packages of an entity that has no errors, and gathers the artifacts that they share. */
export class Packager {
  /** By path. */
  readonly artifacts = new Map<string, Uint8Array>();
  readonly #graph: EntityGraph;
  readonly #root: CollectionPart;
  readonly #geometries: Geometries;
  readonly #textures: ReadonlyMap<Part<'image'>, Payload>;
  readonly #meshes = new Map<string, PrefabAsset>();
  readonly #clips = new Map<string, PrefabAsset>();

  constructor(graph: EntityGraph, geometries: Geometries, textures: ReadonlyMap<Part<'image'>, Payload>) {
    this.#graph = graph;
    this.#root = graph.root as CollectionPart;
    this.#geometries = geometries;
    this.#textures = textures;
  }

  /** Without an id, an asset is named by its hash. The colon keeps that apart from every `aetheria.id`. */
  #asset(
    Role: PrefabAsset['Role'],
    id: string | undefined,
    { bytes, extension, mimeType }: Payload,
    metadata: object = {},
  ): PrefabAsset {
    const hash = sha256(bytes);
    const AssetId = id ?? `${Role}:${hash}`;
    const path = `artifacts/${hash}.${extension}`;
    this.artifacts.set(path, bytes);
    return {
      AssetId,
      Role,
      CdnManifestRecordKey: artifactKey(AssetId, this.#root.get('version') ?? '', hash),
      ContentHash: hash,
      MimeType: mimeType,
      Metadata: toStrings({ path, ...metadata }),
    };
  }

  async #mesh(object: ObjectPart, geometry: Geometry): Promise<PrefabAsset> {
    const graph = this.#graph;
    const { data, vertexGroups } = object.data;
    // A skin is bound to where its object stands, so only meshes without one can share the work.
    const key = JSON.stringify([
      data,
      vertexGroups,
      graph.materialNames(object).length,
      graph.skinOf(object) && object.name,
    ]);
    const asset =
      this.#meshes.get(key) ??
      this.#asset('mesh', undefined, { ...GLB, bytes: await meshGlb(graph, object, geometry) });
    this.#meshes.set(key, asset);
    return asset;
  }

  #material(material: Part<'material'>): PrefabAsset {
    const graph = this.#graph;
    const images = sortedBy(graph.imagesOf(material), ({ id = '' }) => id);
    const definition = {
      fl: 1,
      ...resolveMaterial(graph, material, material.id ?? ''),
      textures: images.map((image) => ({
        id: image.id,
        map: image.get('texture.map'),
        colorspace: image.data.colorspace,
      })),
    };
    return this.#asset('material', material.id, {
      bytes: jsonBytes(definition),
      extension: 'json',
      mimeType: 'application/json',
    });
  }

  #texture(image: Part<'image'>): PrefabAsset {
    const metadata = { map: image.get('texture.map'), colorspace: image.data.colorspace };
    return this.#asset('texture', image.id, this.#textures.get(image) as Payload, metadata);
  }

  /** A clip that moves nothing in a variant is no part of it. */
  async #clip(clip: Part<'action'>, { includes }: Selection): Promise<PrefabAsset[]> {
    const tracks = bindClip(this.#graph, clip).tracks.filter(({ object }) => includes(object));
    if (tracks.length === 0) return [];
    const key = JSON.stringify([clip.id, ...new Set(tracks.map(({ object }) => object.id))]);
    let asset = this.#clips.get(key);
    if (!asset) {
      const bytes = await clipGlb(this.#graph, clip, tracks, this.#geometries);
      const metadata = { loop: clip.get('animation.loop'), duration: durationOf(this.#graph, clip) };
      asset = this.#asset('animation', clip.id, { ...GLB, bytes }, metadata);
      this.#clips.set(key, asset);
    }
    return [asset];
  }

  #node(node: EntityNode, mesh: PrefabAsset | undefined): PrefabNode {
    const { position, rotation, scale } = node.transform;
    const materials = node.materials?.map((id) => id ?? '');
    return {
      NodeId: node.id,
      Name: node.name,
      ParentNodeId: node.parent ?? '',
      Kind: KINDS[node.role ?? ''] ?? 'empty',
      Transform: { Position: position, Rotation: rotation, Scale: scale },
      MeshAssetId: mesh?.AssetId ?? '',
      MaterialAssetIds: materials ?? [],
      Components: componentsOf(node, () =>
        shortestFloat(surfaceArea(this.#geometries.get(node.mesh ?? '') as Geometry)),
      ),
      Tags: [],
      // The hash ignores the order of MaterialAssetIds, so the slots are repeated here, where it does not.
      Metadata: toStrings({
        role: node.role,
        lod: node.lod,
        part: node.part,
        skin: node.skin,
        material_slots: materials,
      }),
    };
  }

  async package(selection: Selection): Promise<PrefabPackage> {
    const graph = this.#graph;
    const root = this.#root;
    const objects = graph.objects.filter(selection.includes);
    const assets = new Map<string, PrefabAsset>();
    const add = (asset: PrefabAsset): unknown => assets.set(asset.AssetId, asset);
    const nodes: PrefabNode[] = [];
    for (const object of objects) {
      const name = graph.meshOf(object)?.name;
      const mesh = name === undefined ? undefined : await this.#mesh(object, this.#geometries.get(name) as Geometry);
      if (mesh) add(mesh);
      for (const node of nodesOf(graph, object, this.#geometries)) nodes.push(this.#node(node, mesh));
    }
    const materials = new Set(
      objects.flatMap((object) => graph.materialNames(object).flatMap((name) => graph.material(name) ?? [])),
    );
    for (const material of materials) add(this.#material(material));
    for (const image of new Set([...materials].flatMap((material) => graph.imagesOf(material))))
      add(this.#texture(image));
    for (const clip of graph.clips) (await this.#clip(clip, selection)).forEach(add);

    const variantId = selection.variant?.get('variant.variant_id');
    const rootKeys = ['schema', 'asset_id', 'asset_kind', 'units', 'handedness', 'up_axis', 'forward_axis'] as const;
    const prefab: PrefabPackage = {
      fl: 1,
      PrefabId: [root.get('asset_id'), variantId].filter(Boolean).join('/'),
      Version: root.get('version') ?? '',
      SourceTool: 'fl',
      SourceScene: sceneOf(graph)?.name ?? '',
      SourceCollection: root.name,
      ContentHash: '',
      CreatedAtUtc: EPOCH,
      Assets: sortedBy(assets.values(), ({ AssetId }) => AssetId),
      Nodes: sortedBy(nodes, ({ NodeId }) => NodeId),
      Tags: [],
      Metadata: toStrings({
        ...Object.fromEntries(rootKeys.map((key) => [key, root.get(key)])),
        variant_id: variantId,
        display_name: selection.variant?.get('variant.display_name'),
      }),
    };
    return { ...prefab, ContentHash: contentHash(prefab) };
  }
}
