import type { Span } from '../text/span';
import type { ProjectSymbol } from './document';
import type { SymbolPlan } from './subject';

type Locate = (index: number) => Span;

class LazySymbol {
  /** An own property, so that a copy or JSON has it too. All share one getter, which keeps them quick to make. */
  static readonly #RANGE: PropertyDescriptor = {
    enumerable: true,
    get(this: LazySymbol): Span {
      this.#range ??= this.#locate(this.#index);
      return this.#range;
    },
  };

  readonly file: string;
  readonly #index: number;
  readonly #locate: Locate;
  #range: Span | undefined;

  constructor(plan: SymbolPlan, file: string, index: number, locate: Locate) {
    this.file = file;
    this.#index = index;
    this.#locate = locate;
    // Spreading objects of many shapes is several times slower, and a large project has tens of thousands.
    Object.assign(this, plan);
    if (!plan.range) Object.defineProperty(this, 'range', LazySymbol.#RANGE);
  }
}

/** The symbols of a file. `locate` is asked for the range of one, by its position, when that is first read. */
export function withLazyRanges(plans: readonly SymbolPlan[], file: string, locate: Locate): ProjectSymbol[] {
  return plans.map((plan, index) => new LazySymbol(plan, file, index, locate) as unknown as ProjectSymbol);
}
