import { equal, isList, isRecord, isSamples, type Value } from './value';

const AWAIT_FIRST = 'First await the data that it needs, then call edit with a synchronous recipe.';

export function isPromise(value: unknown): boolean {
  return typeof (value as PromiseLike<unknown> | null)?.then === 'function';
}

/** The error for a change that an asynchronous recipe makes after its first `await`. */
export function lateWrite(): TypeError {
  return new TypeError(`The recipe changed its draft after edit had returned, so the change is lost. ${AWAIT_FIRST}`);
}

/** A list of nothing, or of flags and numbers, is what `map` leaves behind when it is used as a loop. */
function isNewValue(returned: unknown, base: Value): boolean {
  if (!isList(returned)) return isRecord(returned) || isSamples(returned);
  return returned.some((item) => (isList(base) ? item !== undefined : isList(item) || isRecord(item)));
}

/** Throws if a recipe did not change its draft, but its return value shows that it meant to change the value. */
export function refuseIdleRecipe(returned: unknown, base: Value): void {
  if (isPromise(returned))
    throw new TypeError(`The recipe returned a promise, and edit cannot wait for one. ${AWAIT_FIRST}`);
  if (Object.prototype.toString.call(returned).endsWith('Generator]'))
    throw new TypeError('The recipe is a generator, so it never ran. Give edit a plain function.');
  if (isNewValue(returned, base) && !equal(returned, base))
    throw new TypeError(
      'The recipe did not change its draft. It returned a new value, which edit ignores. Change the draft, or pass the new value to update.',
    );
}
