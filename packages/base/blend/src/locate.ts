import { type Path, type Value, valueAt } from '@fl/core';
import type { Place } from '@fl/core/format';
import type { Struct } from './container/struct';
import { childrenOf, kindOf, Type } from './property-types';
import type { Context } from './read/context';
import type { Source } from './read/properties';

/** Finds where values are stored. A property has its own struct; any other field is placed at its datablock or bone. */
export class Locator {
  readonly #context: Context;
  readonly #root: Value;
  readonly #children = new Map<Struct | Source, Map<string | number, Struct>>();

  constructor(context: Context, root: Value) {
    this.#context = context;
    this.#root = root;
  }

  locate(path: Path): Place | undefined {
    if (valueAt(this.#root, path) === undefined) return undefined;
    for (let length = path.length; length > 0; length--) {
      const source = this.#context.sources.get(valueAt(this.#root, path.slice(0, length)));
      if (source) return this.#within(source, path.slice(length));
    }
    return { kind: path.length === 0 ? 'file' : 'field', start: 0, end: this.#context.file.bytes.length };
  }

  #within(source: Source, [field, ...steps]: Path): Place {
    const { struct, label: location } = source;
    const whole = { kind: field === undefined ? 'struct' : 'field', start: struct.block.body, end: struct.block.end };
    if (field === 'name') {
      const start = struct.offsetOf('name', 0);
      return { kind: 'name', start, end: start + struct.member('name').size, location };
    }
    let property: Struct | undefined;
    for (const step of field === 'properties' ? steps : []) {
      property = this.#childrenOf(property ?? source).get(step) ?? property;
    }
    if (!property) return { ...whole, location };
    return { kind: kindOf(property), start: property.start, end: property.end, location };
  }

  #childrenOf(parent: Struct | Source): Map<string | number, Struct> {
    let children = this.#children.get(parent);
    if (children) return children;
    children = new Map();
    this.#children.set(parent, children);
    this.#context.file.renewBudget();
    const holder = 'label' in parent ? parent.struct.follow(parent.field, 'IDProperty') : parent;
    for (const [index, child] of (holder ? childrenOf(holder) : []).entries()) {
      const step = holder?.number('type') === Type.list ? index : child.text('name');
      if (!children.has(step)) children.set(step, child);
    }
    return children;
  }
}
