import type { ProjectView } from '@fl/core';
import type { LinkProblem } from '@fl/core/format';
import type { Code } from '../../codes';
import { stackOf } from '../stack';

export type Problem = LinkProblem & { code: Code };

/** What is missing here may be in a dependency that was not loaded, so then it is no more than a warning. */
export function unlessInDependency(problem: Problem, view: ProjectView): Problem {
  const { unloaded } = view.memo(stackOf);
  if (unloaded.length === 0) return problem;
  const hint = `It may be in ${unloaded.join(' or ')}: give that pack with --base. ${problem.hint ?? ''}`.trim();
  return { ...problem, severity: 'warning', hint };
}

/** Groups items under a key, for lookups that would otherwise search them all for each dangling name. */
export function indexBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const index = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!index.get(key)?.push(item)) index.set(key, [item]);
  }
  return index;
}
