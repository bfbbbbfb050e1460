import { show } from '@fl/core/format';
import { addToGroup } from '@fl/core/internal';
import type { Problem } from '../problem';
import type { Literal } from '../tokens';
import type { Variable } from './scopes';

interface Goto {
  target: Literal;
  /** How many variables are in scope where it leaves from. */
  variables: number;
}

interface Block {
  labels: string[];
  /** The gotos whose label has not been seen yet, by its name. */
  waiting: Map<string, Goto[]>;
}

function wait(block: Block, jump: Goto): void {
  addToGroup(block.waiting, jump.target.text, jump);
}

/** Matches the gotos of one function with its labels. */
export class Jumps {
  readonly #problems: Problem[];
  readonly #blocks: Block[] = [];
  readonly #visible = new Map<string, Literal>();

  constructor(problems: Problem[]) {
    this.#problems = problems;
  }

  #report({ start, end }: Literal, what: string, hint: string): void {
    const message = `${what}, so the script does not load.`;
    this.#problems.push({ code: 'script/bad-jump', span: { start, end }, message, hint });
  }

  enterBlock(): void {
    this.#blocks.push({ labels: [], waiting: new Map() });
  }

  /** `variables` is how many stay in scope. */
  leaveBlock(variables: number): void {
    const block = this.#blocks.pop();
    const outer = this.#blocks.at(-1);
    for (const label of block?.labels ?? []) this.#visible.delete(label);
    for (const { target } of [...(block?.waiting.values() ?? [])].flat()) {
      if (outer) wait(outer, { target, variables });
      else {
        const hint = `Add ::${target.text}:: to this block or one around it, within the same function.`;
        this.#report(target, `No label ${show(target.text)} is visible from here`, hint);
      }
    }
  }

  goto(target: Literal, variables: number): void {
    const block = this.#blocks.at(-1);
    if (block && !this.#visible.has(target.text)) wait(block, { target, variables });
  }

  /** Variables from `count` on are out of scope at the label. */
  label(name: Literal, active: readonly Variable[], count: number): void {
    const block = this.#blocks.at(-1);
    if (this.#visible.has(name.text)) {
      this.#report(name, `The label ${show(name.text)} already exists here`, 'Rename this label.');
      return;
    }
    this.#visible.set(name.text, name);
    block?.labels.push(name.text);
    for (const { target, variables } of block?.waiting.get(name.text) ?? []) {
      if (variables >= count) continue;
      const hint = 'Declare it before the goto, or put the code between the two inside do ... end.';
      this.#report(target, `This goto jumps past the declaration of ${show(active[variables]?.name)}`, hint);
    }
    block?.waiting.delete(name.text);
  }
}
