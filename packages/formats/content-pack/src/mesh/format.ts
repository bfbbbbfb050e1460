import { Confidence, defineFormat, type FormatWith, type Subject, type SymbolPlan } from '@fl/core/format';
import { hasMagic } from '../bytes';
import { isExternal } from './accessors';
import { checkMesh } from './rules';
import { type Gltf, schema } from './schema';
import { glbSyntax, gltfSyntax } from './syntax';
import { triangleCount } from './winding';

/** An image names the texture after its last `textures/`, or failing that its file name, without the extension. */
function* symbols({ value }: Subject<Gltf>): Iterable<SymbolPlan> {
  for (const [index, image] of value.images?.entries() ?? []) {
    const uri = image?.uri;
    if (!isExternal(uri) || !/\.(ktx2|png)$/i.test(uri)) continue;
    const folder = uri.lastIndexOf('textures/');
    const within = [folder < 0 ? uri.lastIndexOf('/') + 1 : folder + 'textures/'.length, uri.lastIndexOf('.')] as const;
    yield { role: 'reference', kind: 'texture', name: uri.slice(...within), path: ['images', index, 'uri'], within };
  }
}

function counts({ value }: Subject<Gltf>): Record<string, number> {
  let triangles = 0;
  for (const primitive of value.meshes?.flatMap((mesh) => mesh?.primitives ?? []) ?? []) {
    const corners = value.accessors?.[primitive?.indices ?? primitive?.attributes?.POSITION ?? -1]?.count ?? 0;
    triangles += triangleCount(corners, primitive?.mode);
  }
  const { nodes = [], meshes = [], materials = [], images = [], animations = [] } = value;
  return {
    nodes: nodes.length,
    meshes: meshes.length,
    triangles,
    materials: materials.length,
    images: images.length,
    animations: animations.length,
  };
}

const shared = { schema, check: checkMesh, symbols, counts, idKeys: [] };

/** A binary glTF mesh. Its value is the JSON chunk, in which values can be replaced but not added or removed. */
export const glb: FormatWith<'symbols' | 'counts', Gltf, unknown, Uint8Array> = defineFormat({
  id: 'glb',
  title: 'Fighters Legacy mesh (binary glTF)',
  extensions: ['.glb'],
  syntax: glbSyntax,
  detect: ({ name, bytes }) => (name || hasMagic(bytes, 'glTF') ? Confidence.certain : Confidence.none),
  ...shared,
});

/** A glTF mesh as JSON text, in which values can be replaced but not added or removed. */
export const gltf: FormatWith<'symbols' | 'counts', Gltf> = defineFormat({
  id: 'gltf',
  title: 'Fighters Legacy mesh (glTF)',
  extensions: ['.gltf'],
  syntax: gltfSyntax,
  ...shared,
});
