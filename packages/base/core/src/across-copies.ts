type Class = abstract new (...args: never[]) => object;

/**
 * Makes `instanceof` hold for instances from any copy of this package, by testing for a mark in place of the prototype.
 * A plug-in brings its own copy, and its documents, values and errors all reach ours. Such an instance may only be used
 * through its public members.
 */
export function recogniseAcrossCopies(type: Class, name: string): void {
  const mark = Symbol.for(`@fl/core ${name}`);
  Object.defineProperty(type.prototype, mark, { value: true });
  Object.defineProperty(type, Symbol.hasInstance, {
    value(this: Class, value: unknown): boolean {
      // A subclass inherits this method, and must not take every instance of its parent for its own.
      if (this !== type) return Function.prototype[Symbol.hasInstance].call(this, value);
      return typeof value === 'object' && value !== null && mark in value;
    },
  });
}
