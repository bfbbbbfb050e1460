import { fpsOf, frameRangeOf } from './clips';
import type { Entity, EntityMaterial } from './entity';
import type { EntityGraph } from './entity-graph';
import { defined, fieldsUnder, type Geometries, nodesOf } from './entity-nodes';
import { shortestFloat } from './fit-collider';
import type { Part } from './part';

type Factors = Pick<EntityMaterial, 'baseColor' | 'metallic' | 'roughness' | 'emissive'>;

/** From the Principled BSDF, or from the viewport settings of a material that has none. */
function factorsOf({ data }: Part<'material'>): Factors {
  const shader = data.useNodes ? data.nodes.find(({ type }) => type === 'ShaderNodeBsdfPrincipled') : undefined;
  const input = (socket: string, fallback: readonly number[]): number[] => {
    const isFed = data.links.some(([, , node, target]) => node === shader?.name && target === socket);
    const set = [shader?.inputs[socket] ?? []].flat();
    return fallback.map((number, index) => (isFed ? 1 : shortestFloat(set[index] ?? number)));
  };
  const one = (socket: string, fallback: number): number => input(socket, [fallback])[0] ?? fallback;
  // Blender 4 renamed the socket.
  const glow = input(shader?.inputs['Emission Color'] ? 'Emission Color' : 'Emission', [0, 0, 0]);
  return {
    baseColor: [...input('Base Color', data.diffuseColor.slice(0, 3)), one('Alpha', data.diffuseColor[3] ?? 1)],
    metallic: one('Metallic', data.metallic),
    roughness: one('Roughness', data.roughness),
    emissive: glow.map((channel) => shortestFloat(channel * one('Emission Strength', 1))),
  };
}

export function resolveMaterial(graph: EntityGraph, material: Part<'material'>, id: string): EntityMaterial {
  const images = graph.imagesOf(material);
  const model = material.get('material.paint_model');
  const mask = images.find((image) => image.get('texture.map') === 'paint_mask');
  const paint = model && {
    model,
    palette: fieldsUnder(material, 'material.palette_'),
    mask: mask?.id,
    channels: mask ? fieldsUnder(mask, 'texture.channel_') : {},
  };
  const textures = images.flatMap((image) => image.id ?? []).sort();
  return defined({ id, ...factorsOf(material), textures, paint: paint && defined(paint) });
}

export function durationOf(graph: EntityGraph, clip: Part<'action'>): number {
  const [first, last] = frameRangeOf(clip);
  return shortestFloat((last - first) / fpsOf(graph));
}

export function resolveEntity(graph: EntityGraph, geometries: Geometries): Entity {
  const { root, objects } = graph;
  const nodes = new Map(objects.map((object) => [object, nodesOf(graph, object, geometries)]));
  const each = <P extends { id: string | undefined }, T extends object>(
    parts: readonly P[],
    make: (part: P, id: string) => T,
  ): T[] => parts.flatMap((part) => (part.id === undefined ? [] : [defined(make(part, part.id))]));
  return defined({
    assetId: root?.get('asset_id'),
    kind: root?.get('asset_kind'),
    version: root?.get('version'),
    variants: graph.selections
      .filter(({ variant }) => variant)
      .map(({ variant, includes }) =>
        defined({
          variantId: variant?.get('variant.variant_id'),
          displayName: variant?.get('variant.display_name'),
          nodes: objects.filter(includes).flatMap((object) => nodes.get(object)?.map(({ id }) => id) ?? []),
        }),
      ),
    nodes: [...nodes.values()].flat(),
    materials: each(graph.materials, (material, id) => resolveMaterial(graph, material, id)),
    textures: each(graph.images, (image, id) => ({
      id,
      map: image.get('texture.map'),
      colorspace: image.data.colorspace,
    })),
    clips: each(graph.clips, (clip, id) => ({
      id,
      loop: clip.get('animation.loop'),
      duration: durationOf(graph, clip),
    })),
  });
}
