import { addToGroup } from '@fl/core/internal';
import {
  BufferGeometry,
  Group,
  type Material,
  Mesh,
  NearestFilter,
  type Object3D,
  Points,
  PointsMaterial,
  RepeatWrapping,
  Texture,
  type Vector3,
} from 'three';
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const OBJECT_DOT = { color: '#e69f00', size: 6 };

/** The loader would fetch each image from a blob's address, which the page's policy forbids. */
function embeddedTextures(parser: GLTFParser): GLTFLoaderPlugin {
  return {
    name: 'embedded-textures',
    async loadTexture(index) {
      const { textures, images } = parser.json;
      const png = await parser.getDependency('bufferView', images[textures[index].source].bufferView);
      const texture = new Texture(await createImageBitmap(new Blob([png]), { premultiplyAlpha: 'none' }));
      const sampling = { flipY: false, magFilter: NearestFilter, wrapS: RepeatWrapping, wrapT: RepeatWrapping };
      return Object.assign(texture, sampling, { needsUpdate: true });
    },
  };
}

/** A level has thousands of small meshes, and turns smoothly only with one for each material. */
function merged(sectors: readonly Object3D[]): Group {
  const faces = new Map<Material, BufferGeometry[]>();
  const objects: Vector3[] = [];
  for (const sector of sectors) {
    sector.traverse((node) => {
      if ('object' in node.userData) objects.push(node.position);
      // The sky is a face that is fully transparent.
      if (!(node instanceof Mesh) || node.material.opacity === 0) return;
      addToGroup(faces, node.material, node.geometry.toNonIndexed());
    });
  }
  const group = new Group();
  for (const [material, parts] of faces) group.add(new Mesh(mergeGeometries(parts), material));
  return group.add(new Points(new BufferGeometry().setFromPoints(objects), new PointsMaterial(OBJECT_DOT)));
}

/** The layers of a level that fl has exported, by their numbers, lowest first. */
export async function readModel(glb: Uint8Array): Promise<Map<number, Group>> {
  const { scene } = await new GLTFLoader().register(embeddedTextures).parseAsync(glb.slice().buffer, '');
  const sectors = scene.children[0]?.children ?? [];
  const layers = [...new Set<number>(sectors.map(({ userData }) => userData.layer))].sort((a, b) => a - b);
  return new Map(layers.map((layer) => [layer, merged(sectors.filter(({ userData }) => userData.layer === layer))]));
}

/** Frees what a layer holds on the graphics card. */
export function dispose(layer: Group): void {
  for (const part of layer.children) {
    if (!(part instanceof Mesh || part instanceof Points)) continue;
    part.geometry.dispose();
    part.material.map?.dispose();
    part.material.dispose();
  }
}
