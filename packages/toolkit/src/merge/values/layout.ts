import type { Path } from '@fl/core';
import type { Side } from '../versions';
import type { Part, Step } from './part';

const keyOf = ({ steps }: Part): Step => steps.ours ?? steps.theirs ?? '';

/** The position of each part of a file in the merged value. */
export class Layout {
  readonly #root: Part;
  /** The side that a part was taken from whole, or else the children that it was put together from. */
  readonly #sources = new Map<Part, Side | readonly Part[]>();
  readonly #awards = new Map<Part, Side>();
  readonly #contents = new Map<Part, { parts: Map<Step, Part>; steps: Map<Part, Step> }>();

  constructor(root: Part) {
    this.#root = root;
  }

  setSource(part: Part, source: Side | readonly Part[]): void {
    this.#sources.set(part, source);
  }

  /** Records that a conflict gave a whole entry to one side, comments and all. */
  award(part: Part, side: Side): void {
    this.#awards.set(part, side);
  }

  /** The side that was awarded this part, or one around it. */
  winnerOf(part: Part): Side | undefined {
    return this.#awards.get(part) ?? (part.parent && this.winnerOf(part.parent));
  }

  #sourceOf(part: Part): Side | readonly Part[] {
    return this.#sources.get(part) ?? (part.parent ? this.#sourceOf(part.parent) : 'ours');
  }

  #contentsOf(part: Part) {
    const known = this.#contents.get(part);
    if (known) return known;
    const source = this.#sourceOf(part);
    const children = typeof source === 'string' ? part.childrenIn(source) : source;
    const steps = new Map(children.map((child, index) => [child, child.isItem ? index : keyOf(child)]));
    const contents = { steps, parts: new Map([...steps].map(([child, step]) => [step, child])) };
    this.#contents.set(part, contents);
    return contents;
  }

  /** The children that the merged value has, by key or index and in order. */
  childrenOf(part: Part): ReadonlyMap<Step, Part> {
    return this.#contentsOf(part).parts;
  }

  /** `undefined` for a part that the merged value does not have. */
  pathOf(part: Part): Path | undefined {
    if (!part.parent) return [];
    const above = this.pathOf(part.parent);
    const step = above && this.#contentsOf(part.parent).steps.get(part);
    return above && step !== undefined ? [...above, step] : undefined;
  }

  partAt(path: Path): Part | undefined {
    let part: Part | undefined = this.#root;
    for (const step of path) part = part && this.childrenOf(part).get(step);
    return part;
  }
}
