import { groupBy } from '@fl/core/internal';
import type { Side } from '@fl/toolkit';
import { fill, h } from '../dom';
import { sharedEnds } from '../editor/line-endings';
import { pagedList } from './paged-list';
import { LABELS, type ShownConflict } from './protocol';
import type { MergeRun } from './run';

const SIDES = ['ours', 'theirs'] as const;

/** With no more conflicts than this, every file starts open. */
const FEW_CONFLICTS = 30;
/** A shorter text is taken in at a glance, and half a number is not worth marking. */
const SHORTEST_MARKED = 20;

/** A version's text, with the stretch marked in which it differs from `other`. */
function versionText(text: string | undefined, other: string | undefined): HTMLElement {
  if (text === undefined) return h('em', {}, 'Not in this version');
  if (other === undefined || text.length < SHORTEST_MARKED) return h('code', {}, text);
  const [head, tail] = sharedEnds(text, other);
  const differing = text.slice(head, text.length - tail);
  return h('code', {}, text.slice(0, head), differing && h('mark', {}, differing), text.slice(text.length - tail));
}

/** The conflicts of a merge, by file. A click changes what is there in place, so nothing moves under the pointer. */
export class ConflictList {
  readonly element = h('div', { className: 'conflicts' });
  readonly #run: MergeRun;
  readonly #onChoice: () => void;
  readonly #openFiles = new Set<string>();
  /** Each brings one part of the list into line with the choices. */
  #updates: (() => void)[] = [];

  constructor(run: MergeRun, onChoice: () => void) {
    this.#run = run;
    this.#onChoice = onChoice;
  }

  /** Lists the conflicts of the latest report. */
  show(): void {
    const byFile = groupBy(this.#run.report.conflicts, ({ file }) => file);
    this.#updates = [];
    fill(
      this.element,
      [...byFile].map(([file, conflicts]) => this.#fileElement(file, conflicts)),
    );
  }

  /** Buttons that resolve whichever of these conflicts are still open. No choice is overwritten. */
  restButtons(conflicts: readonly ShownConflict[]): HTMLElement[] {
    const rest = () => conflicts.filter(({ id }) => !this.#run.choiceOf(id));
    return SIDES.map((side) => {
      const button = h('button', { onclick: () => this.#choose(rest(), side) }, `${LABELS[side]} for the rest`);
      this.#keepUpdated(() => {
        button.ariaDisabled = String(rest().length === 0);
      });
      return button;
    });
  }

  #keepUpdated(update: () => void): void {
    this.#updates.push(update);
    update();
  }

  #choose(conflicts: readonly ShownConflict[], side: Side | undefined): void {
    this.#run.choose(conflicts, side);
    for (const update of this.#updates) update();
    this.#onChoice();
  }

  #fileElement(file: string, conflicts: readonly ShownConflict[]): HTMLElement {
    const badge = h('span');
    this.#keepUpdated(() => {
      const left = conflicts.filter(({ id }) => !this.#run.choiceOf(id)).length;
      badge.className = `badge ${left > 0 ? 'warning' : 'settled'}`;
      badge.textContent = left > 0 ? `${left} of ${conflicts.length} open` : 'resolved';
    });
    const open = this.#openFiles.has(file) || this.#run.report.conflicts.length <= FEW_CONFLICTS;
    const details = h('details', { open }, h('summary', {}, h('span', {}, file), badge));
    const fillIn = (): void => {
      if (details.open) this.#openFiles.add(file);
      else this.#openFiles.delete(file);
      if (!details.open || details.childElementCount > 1) return;
      if (conflicts.length > 1) details.append(h('div', { className: 'rest' }, this.restButtons(conflicts)));
      details.append(pagedList(conflicts, (conflict) => this.#conflictElement(conflict)));
    };
    details.ontoggle = fillIn;
    fillIn();
    return details;
  }

  #conflictElement(conflict: ShownConflict): HTMLElement {
    const { id, subject, reason, base, ours, theirs } = conflict;
    const options = SIDES.map((side) => {
      const input = h('input', { type: 'radio', name: id, onchange: () => this.#choose([conflict], side) });
      this.#keepUpdated(() => {
        input.checked = this.#run.choiceOf(id) === side;
      });
      const text = versionText(conflict[side], side === 'ours' ? theirs : ours);
      return h('label', { className: 'version' }, h('span', {}, input, LABELS[side]), text);
    });
    const reopen = h('button', { className: 'link', onclick: () => this.#choose([conflict], undefined) }, 'Reopen');
    return h(
      'div',
      { className: 'conflict', role: 'radiogroup', ariaLabel: subject },
      h('div', { className: 'subject' }, h('strong', {}, subject), reopen),
      reason && h('p', {}, reason),
      h('div', { className: 'version' }, h('span', {}, LABELS.base), versionText(base, undefined)),
      options,
    );
  }
}
