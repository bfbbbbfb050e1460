import { FLOAT, INT } from './container/numbers';
import { Assembler, type Fields } from './example/assembler';
import { blend } from './format';
import { IDENTITY } from './matrix';
import type { Named, Properties } from './types';

/** Something with a name in a `Sketch`. */
export interface Sketched {
  name: string;
  properties?: Properties;
}

/** An object in a `Sketch`. With neither a mesh nor an armature, it is an Empty. */
export interface SketchedObject extends Sketched {
  mesh?: string;
  armature?: string;
  parent?: string;
  location?: number[];
  modifiers?: { type: 'Armature' | 'Bevel'; object?: string }[];
  constraints?: string[];
}

/** The outline of a small file. Links are by name. */
export interface Sketch {
  /** `BLENDER-v403` by default. It sets the version, the byte order and the size of pointers. */
  header?: string;
  collections?: (Sketched & { children?: string[]; objects?: string[] })[];
  objects?: SketchedObject[];
  meshes?: (Sketched & { positions: number[][]; faces: number[][]; materials?: string[] })[];
  materials?: (Sketched & { images?: string[] })[];
  images?: (Sketched & { packed?: Uint8Array; filepath?: string; colorspace?: string })[];
  armatures?: (Sketched & { bones: Sketched[] })[];
  /** Each of `paths` goes from 0 at frame 1 to 1 at `lastFrame`, which is 2 by default. */
  actions?: (Sketched & { paths: string[]; lastFrame?: number })[];
  /** The paths of other files that it links to. */
  libraries?: string[];
}

type Item<Kind extends keyof Sketch> = NonNullable<Sketch[Kind]> extends (infer T)[] ? T : never;

const ONES = [1, 1, 1];

/** Blender's number for a mesh, an armature or an Empty. */
function objectType({ mesh, armature }: SketchedObject): number {
  if (mesh) return 1;
  return armature ? 25 : 0;
}

function objectFields(out: Assembler, object: SketchedObject, { meshes = [] }: Sketch): Fields {
  const slots = meshes.find(({ name }) => name === object.mesh)?.materials ?? [];
  return {
    type: objectType(object),
    data: out.addressOf('ME', object.mesh) || out.addressOf('AR', object.armature),
    parent: out.addressOf('OB', object.parent),
    loc: object.location ?? [],
    rotmode: 1,
    size: ONES,
    dscale: ONES,
    parentinv: IDENTITY.flat(),
    totcol: slots.length,
    mat: out.pointers(slots.map(() => 0n)),
    matbits: out.bytes(new Uint8Array(slots.length)),
    constraints: out.list(object.constraints, (name, links) => ['bConstraint', { ...links, name }]),
    modifiers: out.list(object.modifiers, ({ type, object: target }, links) => [
      `${type}ModifierData`,
      { modifier: { ...links, name: type, mode: 3 }, ...(target && { object: out.addressOf('OB', target) }) },
    ]),
  };
}

function meshFields(out: Assembler, { positions, faces, materials = [] }: Item<'meshes'>): Fields {
  const layer = (fields: Fields): Fields => ({ totlayer: 1, layers: out.structs('CustomDataLayer', fields) });
  const offsets = [0];
  for (const face of faces) offsets.push((offsets.at(-1) ?? 0) + face.length);
  return {
    totvert: positions.length,
    totpoly: faces.length,
    totloop: faces.flat().length,
    poly_offset_indices: out.numbers(INT, offsets),
    vdata: layer({ type: 48, name: 'position', data: out.numbers(FLOAT, positions.flat()) }),
    ldata: layer({ type: 11, name: '.corner_vert', data: out.numbers(INT, faces.flat()) }),
    totcol: materials.length,
    mat: out.pointers(materials.map((name) => out.addressOf('MA', name))),
  };
}

function materialFields(out: Assembler, { images }: Item<'materials'>): Fields {
  const nodes = out.list(images, (name, links) => [
    'bNode',
    { ...links, name, idname: 'ShaderNodeTexImage', id: out.addressOf('IM', name) },
  ]);
  return { r: 1, g: 1, b: 1, a: 1, use_nodes: 1, nodetree: out.structs('bNodeTree', { nodes }) };
}

function imageFields(out: Assembler, { packed, filepath = '', colorspace = 'sRGB' }: Item<'images'>): Fields {
  const packedfiles = out.list(packed && [packed], (bytes, links) => [
    'ImagePackedFile',
    { ...links, packedfile: out.structs('PackedFile', { size: bytes.length, data: out.bytes(bytes) }) },
  ]);
  return { name: filepath, source: 1, packedfiles, colorspace_settings: { name: colorspace } };
}

function actionFields(out: Assembler, { paths, lastFrame = 2 }: Item<'actions'>): Fields {
  const keys = [1, lastFrame].map((frame, value) => ({ vec: [0, 0, 0, frame, value], ipo: 1 }));
  const curves = out.list(paths, (path, links) => [
    'FCurve',
    {
      ...links,
      rna_path: out.bytes(new TextEncoder().encode(`${path}\0`)),
      totvert: 2,
      bezt: out.structs('BezTriple', ...keys),
    },
  ]);
  return { curves };
}

function assemble(sketch: Sketch): Uint8Array {
  const out = new Assembler(sketch.header ?? 'BLENDER-v403');
  const all = <T extends Sketched>(code: string, type: string, items: T[] = [], fields: (item: T) => Fields): void => {
    for (const item of items) out.datablock(code, type, item.name, () => fields(item));
  };
  const bone = { arm_tail: [0, 1, 0], length: 1, arm_mat: IDENTITY.flat() };
  all('GR', 'Collection', sketch.collections, ({ children, objects }) => ({
    children: out.list(children, (name, links) => [
      'CollectionChild',
      { ...links, collection: out.addressOf('GR', name) },
    ]),
    gobject: out.list(objects, (name, links) => ['CollectionObject', { ...links, ob: out.addressOf('OB', name) }]),
  }));
  all('OB', 'Object', sketch.objects, (object) => objectFields(out, object, sketch));
  all('ME', 'Mesh', sketch.meshes, (mesh) => meshFields(out, mesh));
  all('MA', 'Material', sketch.materials, (material) => materialFields(out, material));
  all('IM', 'Image', sketch.images, (image) => imageFields(out, image));
  all('AR', 'bArmature', sketch.armatures, ({ bones }) => ({
    bonebase: out.list(bones, ({ name }, links) => ['Bone', { ...links, ...bone, name }]),
  }));
  all('AC', 'bAction', sketch.actions, (action) => actionFields(out, action));
  for (const name of sketch.libraries ?? []) out.datablock('LI', 'Library', name, () => ({ name }));
  return out.finish();
}

/**
 * Builds a small `.blend` for an example or a test. It has the real container, but describes only the fields that
 * this package reads, so it is not for opening in Blender.
 */
export function exampleBlend(sketch: Sketch): Uint8Array {
  const copy = (from: readonly Sketched[] = [], to: Named[] = []): void => {
    for (const item of to) item.properties = from.find(({ name }) => name === item.name)?.properties ?? {};
  };
  const edited = blend.parse(assemble(sketch)).edit((file) => {
    for (const kind of ['collections', 'objects', 'meshes', 'materials', 'images', 'armatures', 'actions'] as const) {
      copy(sketch[kind], file[kind]);
    }
    for (const [index, { bones }] of file.armatures.entries()) copy(sketch.armatures?.[index]?.bones, bones);
  });
  return edited.bytes();
}
