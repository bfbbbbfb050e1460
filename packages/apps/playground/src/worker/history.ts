import type { Caret } from '../protocol';
import { differingKeys, type Edits } from './edits';

const MOST_STEPS = 1000;
const MOST_BYTES = 2 ** 28;

/** One action, with the states on either side of it. */
export interface Step {
  label: string;
  before: Edits;
  after: Edits;
  /** Where it was typed, if it was. */
  caret?: Caret | undefined;
}

function weightOf({ before, after }: Step): number {
  const sizes = differingKeys(before.files, after.files).map((path) => before.files.get(path)?.length ?? 0);
  const draftSizes = differingKeys(before.drafts, after.drafts).map(
    (path) => before.drafts.get(path)?.text.length ?? 0,
  );
  return [...sizes, ...draftSizes].reduce((total, size) => total + size, 0);
}

/** The one list of actions to undo and redo, whichever files they touched. */
export class History {
  readonly #done: { step: Step; weight: number }[] = [];
  #undone: Step[] = [];

  get toUndo(): Step | undefined {
    return this.#done.at(-1)?.step;
  }

  get toRedo(): Step | undefined {
    return this.#undone.at(-1);
  }

  #push(step: Step): void {
    this.#done.push({ step, weight: weightOf(step) });
    let total = this.#done.reduce((sum, { weight }) => sum + weight, 0);
    while (this.#done.length > MOST_STEPS || (total > MOST_BYTES && this.#done.length > 1))
      total -= this.#done.shift()?.weight ?? 0;
  }

  /** Typing that `continues` becomes part of the typing before it, if nothing else came between. */
  record(step: Step, continues = false): void {
    const last = this.toUndo;
    const isSamePlace = last?.caret?.path === step.caret?.path && last?.caret?.pane === step.caret?.pane;
    const joins = last && continues && isSamePlace && this.#undone.length === 0;
    if (joins) this.#done.pop();
    this.#push(joins ? { ...last, after: step.after } : step);
    this.#undone = [];
  }

  markUndone(): void {
    const last = this.#done.pop();
    if (last) this.#undone.push(last.step);
  }

  markRedone(): void {
    const step = this.#undone.pop();
    if (step) this.#push(step);
  }
}
