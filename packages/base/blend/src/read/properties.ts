import type { Limits } from '@fl/core';
import { type Reporter, setKey, show } from '@fl/core/format';
import type { Code } from '../code';
import { viewOf } from '../container/blocks';
import { LimitError, ReadError } from '../container/read-error';
import { cString, type Struct } from '../container/struct';
import { BYTES_SUBTYPE, childrenOf, ITEM_TYPES, kindOf, scalarOf, Type } from '../property-types';
import type { Properties, Property } from '../types';

/** The struct that a named value was read from, and its field that points to the custom properties. */
export interface Source {
  /** For messages: `object "Hull"`. */
  label: string;
  struct: Struct;
  field: string;
}

/** What reading properties needs of the file around them. */
interface Context {
  readonly limits: Limits;
  readonly report: Reporter<Code>;
  link(struct: Struct, field: string): string | null;
}

class PropertyReader {
  readonly #context: Context;
  readonly #label: string;
  readonly #seen = new Set<number>();

  constructor(context: Context, label: string) {
    this.#context = context;
    this.#label = label;
  }

  group(group: Struct, depth: number): Properties {
    const properties: Properties = {};
    for (const member of childrenOf(group)) {
      const key = member.text('name');
      const value = this.#value(member, depth + 1);
      if (value !== undefined && !Object.hasOwn(properties, key)) setKey(properties, key, value);
    }
    return properties;
  }

  #value(property: Struct, depth: number): Property | undefined {
    if (this.#seen.has(property.start)) throw new ReadError('one of its custom properties contains itself');
    if (depth > this.#context.limits.nesting)
      throw new LimitError('its custom properties are nested too deeply', 'nesting');
    this.#seen.add(property.start);
    const { littleEndian } = property.file.header;
    const type = property.number('type');
    const subtype = property.number('subtype');
    const length = property.number('len');
    const data = property.child('data');
    switch (type) {
      case Type.string: {
        const bytes = data.payload('pointer', data.address('pointer') === 0n ? 0 : length);
        return subtype === BYTES_SUBTYPE ? bytes.slice() : cString(bytes);
      }
      case Type.int:
      case Type.float:
      case Type.double:
      case Type.bool: {
        const { at, storage } = scalarOf(property, type);
        const number = storage.get(property.view, at, littleEndian);
        return type === Type.bool ? number !== 0 : number;
      }
      case Type.array: {
        const storage = ITEM_TYPES.get(subtype);
        if (!storage) return this.#unknown(property);
        const view = viewOf(data.payload('pointer', length, storage.size));
        property.file.countItems(length);
        const numbers = Array.from({ length }, (_, index) => storage.get(view, index * storage.size, littleEndian));
        return subtype === Type.bool ? numbers.map(Boolean) : numbers;
      }
      case Type.group:
        return this.group(property, depth);
      case Type.list:
        return childrenOf(property).map((item) => this.#value(item, depth + 1) ?? null);
      case Type.id: {
        const name = this.#context.link(data, 'pointer');
        return name === null ? null : { $link: name };
      }
      default:
        return this.#unknown(property);
    }
  }

  #unknown(property: Struct): undefined {
    this.#context.report.warning(
      'blend/unsupported-feature',
      { start: property.start, end: property.end, location: this.#label },
      `The custom property ${show(property.text('name'))} of ${this.#label} has an unknown type (${kindOf(property)}). fl keeps it in the file, but does not read it.`,
      { hint: 'No change is needed. To view or edit the property, use Blender.' },
    );
  }
}

export function readProperties(context: Context, { struct, field, label }: Source): Properties {
  const group = struct.follow(field, 'IDProperty');
  if (!group) return {};
  if (group.number('type') !== Type.group) throw new ReadError('its custom properties are not a group');
  return new PropertyReader(context, label).group(group, 0);
}
