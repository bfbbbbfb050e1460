import type { Blend, NodeTree } from '@fl/blend';
import { findNamed } from '@fl/blend/authoring';
import type { Frozen } from '@fl/core';
import type { ValueOf } from './contract';
import { Part } from './part';

export type CollectionPart = Part<'collection'>;
export type ObjectPart = Part<'object'>;

/** The contents of one package: a variant, or the whole entity if it has no variants. */
export interface Selection {
  variant: CollectionPart | undefined;
  includes(object: ObjectPart): boolean;
}

/** Several rules look at every object once per variant, so their number is bounded. */
export const MOST_VARIANTS = 1000;

const NO_BONES: readonly Part<'bone'>[] = [];

function isLeftOut(part: CollectionPart | ObjectPart): boolean {
  return part.written('role') === 'preview' || (part as ObjectPart).get('export') === false;
}

/** Which parts of a file make up its entity, and how they are connected. */
export class EntityGraph {
  readonly file: Frozen<Blend>;
  /** Every collection that is marked as the root, with the most likely one first. */
  readonly roots: readonly CollectionPart[];
  readonly root: CollectionPart | undefined;
  /** The exported parts of each kind. */
  readonly collections: readonly CollectionPart[];
  readonly objects: readonly ObjectPart[];
  readonly materials: readonly Part<'material'>[];
  readonly images: readonly Part<'image'>[];
  readonly clips: readonly Part<'action'>[];
  readonly variants: readonly CollectionPart[];
  readonly selections: readonly Selection[];
  /** Every object under the root, exported or not, with the collections there that it is linked into. */
  readonly links = new Map<ObjectPart, Set<CollectionPart>>();
  readonly #all: { [N in 'collection' | 'object' | 'material' | 'image' | 'action']: Part<N>[] };
  readonly #parents = new Map<CollectionPart, CollectionPart | undefined>();
  readonly #lods = new Map<CollectionPart, CollectionPart | undefined>();
  readonly #leftOut = new Set<CollectionPart>();
  readonly #bones = new Map<string | null, Part<'bone'>[]>();
  readonly #images = new Map<Part<'material'>, string[]>();
  readonly #exported: ReadonlySet<ObjectPart | undefined>;

  constructor(file: Frozen<Blend>) {
    this.file = file;
    this.#all = {
      collection: file.collections.map((data, index) => new Part('collection', data, ['collections', index])),
      object: file.objects.map((data, index) => new Part('object', data, ['objects', index])),
      material: file.materials.map((data, index) => new Part('material', data, ['materials', index])),
      image: file.images.map((data, index) => new Part('image', data, ['images', index])),
      action: file.actions.map((data, index) => new Part('action', data, ['actions', index])),
    };
    for (const [at, { name, bones }] of file.armatures.entries()) {
      this.#bones.set(
        name,
        bones.map((data, index) => new Part('bone', data, ['armatures', at, 'bones', index])),
      );
    }
    const claims = (part: CollectionPart): number =>
      Number(part.written('role') === 'entity-root') + Number(part.written('schema') !== undefined);
    this.roots = this.#all.collection.filter(claims).sort((a, b) => claims(b) - claims(a));
    this.root = this.roots[0];
    this.#walk();

    this.collections = [...this.#parents.keys()].filter((part) => !this.#leftOut.has(part));
    this.variants = this.collections.filter((part) => part.get('role') === 'variant');
    this.objects = this.#all.object.filter(
      (part) => !isLeftOut(part) && this.roleCollectionsOf(part).some((home) => !this.#leftOut.has(home)),
    );
    this.#exported = new Set(this.objects);
    const common = new Set(this.objects.filter((object) => this.variantsOf(object).length === 0));
    this.selections = (this.variants.length > 0 ? this.variants.slice(0, MOST_VARIANTS) : [undefined]).map(
      (variant) => ({
        variant,
        includes: (object) =>
          common.has(object) || (this.isExported(object) && !!variant && !!this.links.get(object)?.has(variant)),
      }),
    );

    const reached = <T extends { name: string }>(all: readonly T[], names: (string | null)[]): T[] => {
      const wanted = new Set(names);
      return all.filter(({ name }) => wanted.has(name));
    };
    this.materials = reached(
      this.#all.material,
      this.objects.flatMap((object) => this.materialNames(object)),
    );
    this.images = reached(
      this.#all.image,
      this.materials.flatMap((material) => this.imageNames(material)),
    );
    const used = this.objects.flatMap((object) => [...object.data.actions, ...(this.meshOf(object)?.actions ?? [])]);
    const marked = this.#all.action.filter((action) => this.root && action.get('role'));
    this.clips = reached(this.#all.action, [...used.map(({ action }) => action), ...marked.map(({ name }) => name)]);
  }

  /** Visits each collection once, however often it is linked. Anything that is only inside a left-out collection is left out too. */
  #walk(): void {
    if (!this.root) return;
    this.#parents.set(this.root, undefined);
    const visit = (queue: Set<CollectionPart>): void => {
      for (const collection of queue) {
        const parent = this.#parents.get(collection);
        this.#lods.set(
          collection,
          collection.written('lod') === undefined ? parent && this.#lods.get(parent) : collection,
        );
        for (const name of collection.data.objects) {
          const object = this.object(name);
          if (object) this.links.set(object, (this.links.get(object) ?? new Set()).add(collection));
        }
        for (const name of collection.data.children) {
          const child = findNamed(this.#all.collection, name);
          if (!child || this.#parents.has(child)) continue;
          this.#parents.set(child, collection);
          (isLeftOut(child) ? this.#leftOut : queue).add(child);
        }
      }
    };
    visit(new Set([this.root]));
    visit(this.#leftOut);
  }

  object(name: string | null): ObjectPart | undefined {
    return findNamed(this.#all.object, name);
  }

  isExported(object: ObjectPart | undefined): boolean {
    return this.#exported.has(object);
  }

  isExportedCollection(collection: CollectionPart): boolean {
    return this.#parents.has(collection) && !this.#leftOut.has(collection);
  }

  parentOf(collection: CollectionPart): CollectionPart | undefined {
    return this.#parents.get(collection);
  }

  /** The collections that an object is linked into, other than variants. In a valid entity, each object has one. */
  roleCollectionsOf(object: ObjectPart): CollectionPart[] {
    return [...(this.links.get(object) ?? [])].filter((collection) => collection.get('role') !== 'variant');
  }

  variantsOf(object: ObjectPart): CollectionPart[] {
    return [...(this.links.get(object) ?? [])].filter((collection) => collection.get('role') === 'variant');
  }

  /** The collection whose `lod` applies to an object: its own collection, or the nearest parent that has one. */
  lodSourceOf(object: ObjectPart): CollectionPart | undefined {
    return this.roleCollectionsOf(object)
      .map((home) => this.#lods.get(home))
      .find(Boolean);
  }

  setOf(object: ObjectPart): CollectionPart | undefined {
    return this.roleCollectionsOf(object).find((home) => home.get('role') === 'destruction-set');
  }

  withRole(role: ValueOf<'object', 'role'>): ObjectPart[] {
    return this.objects.filter((object) => object.get('role') === role);
  }

  meshOf({ data }: ObjectPart): Frozen<Blend>['meshes'][number] | undefined {
    return data.type === 'MESH' ? findNamed(this.file.meshes, data.data) : undefined;
  }

  bonesOf(object: ObjectPart | undefined): readonly Part<'bone'>[] {
    return (object?.data.type === 'ARMATURE' && this.#bones.get(object.data.data)) || NO_BONES;
  }

  /** The armature that deforms an object. */
  skinOf({ data }: ObjectPart): ObjectPart | undefined {
    return this.object(data.modifiers.find(({ type, enabled }) => enabled && type === 'ARMATURE')?.object ?? null);
  }

  /** An object's material for each slot. Only what is drawn has any: a collider's material is for the viewport. */
  materialNames(object: ObjectPart): (string | null)[] {
    const isDrawn = object.get('role') === 'visual' || object.get('role') === 'destruction-piece';
    return isDrawn ? object.data.materialSlots.map(({ material }) => material) : [];
  }

  material(name: string | null): Part<'material'> | undefined {
    return findNamed(this.#all.material, name);
  }

  /** The images of a material's nodes, connected or not, and of the node groups that it uses. */
  imageNames(material: Part<'material'>): string[] {
    const known = this.#images.get(material);
    if (known) return known;
    const names = new Set<string>();
    const trees = new Set<Frozen<NodeTree>>(material.data.useNodes ? [material.data] : []);
    for (const { nodes } of trees) {
      for (const { image, group } of nodes) {
        const inner = findNamed(this.file.nodeGroups, group);
        if (inner) trees.add(inner);
        if (image !== null) names.add(image);
      }
    }
    this.#images.set(material, [...names]);
    return [...names];
  }

  imagesOf(material: Part<'material'>): Part<'image'>[] {
    return this.imageNames(material).flatMap((name) => findNamed(this.#all.image, name) ?? []);
  }

  /** Every exported part. The bones of an armature that several objects use come once. */
  parts(): Part[] {
    const bones = [...new Set(this.objects.map((object) => this.bonesOf(object)))].flat();
    return [...this.collections, ...this.objects, ...bones, ...this.materials, ...this.images, ...this.clips] as Part[];
  }
}

const graphs = new WeakMap<object, EntityGraph>();

/** The graph of a file, which is built once. It is empty for a file that could not be read. */
export function graphOf(value: object): EntityGraph {
  const empty = { scenes: [], collections: [], objects: [], meshes: [], materials: [], nodeGroups: [], images: [] };
  const graph = graphs.get(value) ?? new EntityGraph({ version: '', ...empty, armatures: [], actions: [], ...value });
  graphs.set(value, graph);
  return graph;
}
