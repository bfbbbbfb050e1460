import type { Position } from '../plan/plan';
import { type Face, FULL_LIGHT, TEXELS_PER_UNIT } from './faces';
import type { GlbFile } from './glb-file';
import type { Materials } from './materials';

/** The game's darkest level is black, which would hide the shape of a room. */
const DIMMEST = 1 / 3;
const GAMMA = 2.2;
const USUAL_SIZE = { width: 64, height: 64 };

/** The games' axes are left-handed and glTF's are right-handed, so north is -Z there. */
export const toGltf = ([x, y, z]: Position): [number, number, number] => [x, y, 0 - z];

export const fitsFloat = (value: number): boolean => Number.isFinite(Math.fround(value));

function brightnessOf(light: number, shade: number): number {
  const share = Math.min(Math.max(light / FULL_LIGHT, 0), 1);
  return Math.round(255 * ((DIMMEST + (1 - DIMMEST) * share) * shade) ** GAMMA);
}

/** One list of vertices, and a primitive for each material. `undefined` when there is nothing to draw. */
export function addMesh(file: GlbFile, name: string, faces: readonly Face[], materials: Materials): number | undefined {
  const positions: number[] = [];
  const uvs: number[] = [];
  const colors: number[] = [];
  const triangles = new Map<number, number[]>();
  for (const face of faces) {
    if (!face.corners.every(({ position, onTexture }) => position.every(fitsFloat) && onTexture.every(fitsFloat)))
      continue;
    const { material, image } = materials.appearanceOf(face);
    const { width, height } = image ?? USUAL_SIZE;
    const grey = brightnessOf(face.light, image ? 1 : face.shade);
    const first = positions.length / 3;
    for (const { position, onTexture } of face.corners) {
      positions.push(...toGltf(position));
      uvs.push((onTexture[0] * TEXELS_PER_UNIT) / width, 1 - (onTexture[1] * TEXELS_PER_UNIT) / height);
      colors.push(grey, grey, grey, 255);
    }
    const indices = triangles.get(material) ?? [];
    triangles.set(material, indices);
    // In glTF the front of a triangle is the side from which it runs anticlockwise.
    for (let corner = 2; corner < face.corners.length; corner++)
      indices.push(first, first + corner, first + corner - 1);
  }
  if (triangles.size === 0) return undefined;

  const attributes = {
    POSITION: file.addAccessor('position', positions),
    TEXCOORD_0: file.addAccessor('uv', uvs),
    COLOR_0: file.addAccessor('color', colors),
  };
  const primitives = Array.from(triangles, ([material, indices]) => ({
    attributes,
    material,
    indices: file.addAccessor('index', indices),
  }));
  return file.add('meshes', { name, primitives });
}
