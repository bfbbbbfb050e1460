import type { Action, BlendObject, Bone, Collection, Image, Material } from '@fl/blend';
import type { Frozen, Path, Value } from '@fl/core';
import { getKey, isList, show } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import { CONTRACT, type Key, type Noun, PREFIX, type ValueOf } from './contract';

interface Data {
  collection: Collection;
  object: BlendObject;
  bone: Bone;
  material: Material;
  image: Image;
  action: Action;
}

/** Whether a value is of a field's type. Blender before 3.5 has no flags, so 0 and 1 are accepted too. */
export function hasTypeOf(field: Field, value: Value): boolean {
  if (field.type === 'flag') return typeof value === 'boolean' || value === 0 || value === 1;
  if (field.type === 'integer') return Number.isInteger(value);
  if (field.type === 'number') return Number.isFinite(value);
  if (field.type === 'list') return isList(value) && value.length === field.minLength && value.every(Number.isFinite);
  return typeof value === 'string';
}

function isAllowed({ options, min = -Infinity, max = Infinity }: Field, value: Value): boolean {
  if (typeof value === 'number') return value >= min && value <= max;
  return typeof value !== 'string' || (options?.includes(value) ?? value !== '');
}

/** A collection, object, bone, material, image or action, seen through the contract. */
export class Part<N extends Noun = Noun> {
  readonly noun: N;
  readonly data: Frozen<Data[N]> & Frozen<Data[Noun]>;
  readonly path: Path;

  constructor(noun: N, data: Frozen<Data[N]>, path: Path) {
    this.noun = noun;
    this.data = data as Part<N>['data'];
    this.path = path;
  }

  get name(): string {
    return this.data.name;
  }

  /** `object "Hull"`. */
  get label(): string {
    return `${this.noun} ${show(this.name)}`;
  }

  /** The label, to start a sentence. */
  get title(): string {
    return this.label.replace(/^./, (letter) => letter.toUpperCase());
  }

  get id(): string | undefined {
    return this.get('id') as string | undefined;
  }

  /** Where a property is, or would be. */
  at(key: Key<N>): Path {
    return [...this.path, 'properties', PREFIX + key];
  }

  field(key: Key<N>): Field {
    return (CONTRACT[this.noun] as Record<string, Field>)[key] as Field;
  }

  /** A property as the author wrote it. */
  written(key: Key<N>): Value | undefined {
    return getKey(this.data.properties, PREFIX + key);
  }

  /** A property, if it is present and valid. */
  get<K extends Key<N>>(key: K): ValueOf<N, K> | undefined {
    const field = this.field(key);
    const value = this.written(key);
    if (value === undefined || !hasTypeOf(field, value) || !isAllowed(field, value)) return undefined;
    return (field.type === 'flag' ? Boolean(value) : value) as ValueOf<N, K>;
  }
}
