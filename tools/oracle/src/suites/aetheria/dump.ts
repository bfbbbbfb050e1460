import { createHash } from 'node:crypto';
import { type Blend, type Geometry, geometryOf, type Named, packedBytesOf } from '@fl/blend';
import { findNamed } from '@fl/blend/authoring';
import { multiply } from '@fl/blend/internal';
import { type Document, type Frozen, type Path, type Value, valueAt } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import { parse as parsePng } from '@fl/png';

/** Lists of datablocks by kind, as the scripts that ran in Blender wrote them. */
export type Dump = Record<string, Record<string, unknown>[]>;

type File = Document<Blend>;

function typed(file: File, path: Path): { type: string | undefined; value: unknown } {
  const type = file.node(path)?.kind;
  const value = valueAt(file.value, path) as Value;
  if (value instanceof Uint8Array) return { type, value: Buffer.from(value).toString('hex') };
  if (type === 'id' && isRecord(value)) return { type, value: value.$link };
  if (type === 'list' && isList(value)) return { type, value: value.map((_, index) => typed(file, [...path, index])) };
  return { type, value: type === 'group' ? typedGroup(file, path) : value };
}

function typedGroup(file: File, path: Path): object {
  const group = valueAt(file.value, path) as Value;
  return Object.fromEntries(
    (isRecord(group) ? entriesOf(group) : []).map(([key]) => [key, typed(file, [...path, key])]),
  );
}

function rows(numbers: ArrayLike<number>, width: number): number[][] {
  const all = Array.from(numbers);
  return Array.from({ length: all.length / width }, (_, row) => all.slice(row * width, (row + 1) * width));
}

function describeMesh(file: File, mesh: Frozen<Blend['meshes'][number]>): object {
  const geometry = geometryOf(file, mesh.name) as Geometry;
  const { faceOffsets, cornerVertices } = geometry;
  return {
    ...mesh,
    triangleCount: mesh.cornerCount - 2 * mesh.faceCount,
    positions: rows(geometry.positions, 3),
    faces: Array.from(faceOffsets.subarray(1), (end, face) => cornerVertices.slice(faceOffsets[face], end)).map(
      (face) => [...face],
    ),
    faceMaterial: [...geometry.faceMaterials],
    faceSmooth: Array.from(geometry.flatFaces, (isFlat) => !isFlat),
    uvLayers: geometry.uvLayers.map(({ name, uv }) => ({ name, uv: rows(uv, 2) })),
    colorAttributes: geometry.colors.map(({ rgba, ...layer }) => ({ ...layer, linear: rows(rgba, 4) })),
    weights: geometry.weights ?? null,
    shapeKeys: mesh.shapeKeys.map(({ name }, index) => ({ name, positions: rows(geometry.shapeKeys[index] ?? [], 3) })),
  };
}

function describeImage(file: File, image: Frozen<Blend['images'][number]>): object {
  const bytes = packedBytesOf(file, image.name);
  if (!bytes) return { ...image, packed: null };
  const { width, height } = parsePng(bytes).value;
  return {
    ...image,
    size: [width, height],
    packed: { bytes: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') },
  };
}

/** What we read, under the names that Blender's dumps give it. */
export function dumpOf(file: File): Dump {
  const value = file.value as Frozen<Blend>;
  const each = <T extends Frozen<Named>>(
    items: readonly T[],
    path: Path,
    describe: (item: T, at: Path) => object = (item) => item,
  ): Dump[string] =>
    items.map((item, index) => ({
      ...describe(item, [...path, index]),
      properties: typedGroup(file, [...path, index, 'properties']),
    }));
  return {
    scenes: each(value.scenes, ['scenes']),
    collections: each(value.collections, ['collections']),
    objects: each(value.objects, ['objects'], (object) => ({
      ...object,
      collections: [
        ...value.collections.filter(({ objects }) => objects.includes(object.name)).map(({ name }) => name),
        ...value.scenes.filter(({ objects }) => objects.includes(object.name)).map(() => 'Scene Collection'),
      ],
      rotationQuaternionWXYZ: object.rotationQuaternion,
      matrixLocal: findNamed(value.objects, object.parent)
        ? multiply(object.matrixParentInverse, object.matrixBasis)
        : object.matrixBasis,
      modifiers: object.modifiers.map(({ enabled: _, ...modifier }) => modifier),
      action: object.actions[0]?.action ?? null,
    })),
    meshes: each(value.meshes, ['meshes'], (mesh) => describeMesh(file, mesh)),
    materials: each(value.materials, ['materials']),
    nodeGroups: each(value.nodeGroups, ['nodeGroups'], ({ name, nodes }) => ({
      name,
      images: nodes.flatMap(({ image }) => image ?? []),
    })),
    images: each(value.images, ['images'], (image) => describeImage(file, image)),
    armatures: each(value.armatures, ['armatures'], ({ name, bones }, at) => ({
      name,
      bones: each(bones, [...at, 'bones']),
    })),
    actions: each(value.actions, ['actions'], ({ name, curves }) => ({
      name,
      curves: curves.map(({ path, index, keys }) => ({
        path,
        index,
        keys: keys.map((key) => [key.frame, key.value, key.interpolation]),
      })),
    })),
  };
}
