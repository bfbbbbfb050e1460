import type { Material, Primitive, Texture } from '@gltf-transform/core';
import type { EntityGraph } from '../entity-graph';
import type { Glb } from '../lower/glb';
import type { Part } from '../part';
import { resolveMaterial } from '../resolve';

type Factors = [red: number, green: number, blue: number, alpha: number];

const unit = (factor: number): number => Math.min(1, Math.max(0, factor || 0));

/** An entity's materials as glTF's, each made on first use. */
export class Materials {
  readonly #glb: Glb;
  readonly #graph: EntityGraph;
  readonly #pngs: ReadonlyMap<Part<'image'>, Uint8Array>;
  readonly #materials = new Map<string, Material>();
  readonly #textures = new Map<Part<'image'>, Texture>();

  constructor(glb: Glb, graph: EntityGraph, pngs: ReadonlyMap<Part<'image'>, Uint8Array>) {
    this.#glb = glb;
    this.#graph = graph;
    this.#pngs = pngs;
  }

  #texture(material: Part<'material'>, map: string): Texture | null {
    const image = this.#graph.imagesOf(material).find((one) => one.get('texture.map') === map);
    const png = image && this.#pngs.get(image);
    if (!png) return null;
    const texture =
      this.#textures.get(image) ?? this.#glb.document.createTexture(image.name).setImage(png).setMimeType('image/png');
    this.#textures.set(image, texture);
    return texture;
  }

  #make(material: Part<'material'>, isTextured: boolean): Material {
    const { baseColor, metallic, roughness, emissive } = resolveMaterial(this.#graph, material, material.id ?? '');
    const [red = 0, green = 0, blue = 0] = emissive.map(unit);
    const made = this.#glb.document
      .createMaterial(material.name)
      .setBaseColorFactor(baseColor.map(unit) as Factors)
      .setAlphaMode((baseColor[3] ?? 1) < 1 ? 'BLEND' : 'OPAQUE')
      .setMetallicFactor(unit(metallic))
      .setRoughnessFactor(unit(roughness))
      .setEmissiveFactor([red, green, blue]);
    if (!isTextured) return made;
    const orm = this.#texture(material, 'orm');
    return made
      .setBaseColorTexture(this.#texture(material, 'base_color'))
      .setNormalTexture(this.#texture(material, 'normal'))
      .setOcclusionTexture(orm)
      .setMetallicRoughnessTexture(orm)
      .setEmissiveTexture(this.#texture(material, 'emissive'));
  }

  /** glTF forbids a texture on a primitive without UVs, so such a one gets the factors alone. */
  of(material: Part<'material'>, primitive: Primitive): Material {
    const isTextured = primitive.getAttribute('TEXCOORD_0') !== null;
    const key = `${isTextured} ${material.name}`;
    const made = this.#materials.get(key) ?? this.#make(material, isTextured);
    this.#materials.set(key, made);
    return made;
  }
}
