import type { FileLocation, Path } from '@fl/core';
import type { Explained } from '@fl/toolkit';
import { byId, fill, firstClick, h, icon, placeholder } from '../dom';
import type { FixOffer, Problem } from '../protocol';

/** In a binary file, the path of the value is what can be shown. */
export type Place = FileLocation & { path?: Path };

export interface ProblemActions {
  goTo(place: Place): void;
  fix(offer: FixOffer): void;
  explain(code: string): void;
  more(): void;
}

function describePlace({ file, line, column, location }: Place): string {
  const name = file || 'the whole project';
  if (line) return `${name}:${line}:${column}`;
  return location ? `${name}, ${location}` : name;
}

function placeButton(place: Place, actions: ProblemActions): HTMLElement {
  return h('button', { className: 'link place', onclick: () => actions.goTo(place) }, describePlace(place));
}

function item(problem: Problem, actions: ProblemActions): HTMLElement {
  const { severity, message, hint, code, fix, related = [] } = problem;
  return h(
    'li',
    { className: `problem ${severity}` },
    h('span', { role: 'img', ariaLabel: severity }, icon(severity)),
    h(
      'div',
      {},
      h('p', {}, message, hint && h('span', { className: 'hint' }, ` ${hint}`)),
      h(
        'p',
        { className: 'about' },
        placeButton(problem, actions),
        h('button', { className: 'link code', title: 'Explain this', onclick: () => actions.explain(code) }, code),
      ),
      related.map((other) => h('p', { className: 'about' }, other.message, placeButton(other, actions))),
    ),
    fix && h('button', { className: 'fix', onclick: firstClick(() => actions.fix(fix)) }, icon('fix'), fix.title),
  );
}

let listed = '';

/** Lists the first problems of `total`. */
export function showProblems(
  problems: readonly Problem[],
  total: number,
  empty: string,
  actions: ProblemActions,
): void {
  // A dialog gives the focus back to the button that opened it, so the buttons are not replaced without need.
  const wanted = JSON.stringify([problems, total, empty]);
  if (wanted === listed) return;
  listed = wanted;
  const left = total - problems.length;
  fill(
    byId('problem-list'),
    total === 0 && placeholder('check', empty),
    total > 0 &&
      h(
        'ul',
        {},
        problems.map((problem) => item(problem, actions)),
      ),
    left > 0 &&
      h('button', { className: 'more', onclick: actions.more }, `Show more (${left.toLocaleString('en')} left)`),
  );
}

export function showExplanation({ code, meaning, bad, good }: Explained): void {
  const texts = { code, meaning, bad, good };
  for (const [part, text] of Object.entries(texts)) byId(`explained-${part}`).textContent = text;
  byId<HTMLDialogElement>('explained').showModal();
}
