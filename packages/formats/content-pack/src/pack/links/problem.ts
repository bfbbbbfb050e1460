import type { ProjectView } from '@fl/core';
import type { LinkProblem } from '@fl/core/format';
import type { Code } from '../../codes';
import { stackOf } from '../stack';

export type Problem = LinkProblem & { code: Code };

/** Lowers a problem to a warning if the missing thing may be in a dependency that was not loaded. */
export function unlessInDependency(problem: Problem, view: ProjectView): Problem {
  const { unloaded } = view.memo(stackOf);
  if (unloaded.length === 0) return problem;
  const otherwise = problem.hint ? ` Otherwise, ${problem.hint.replace(/^./, (first) => first.toLowerCase())}` : '';
  const hint = `If it is in ${unloaded.join(' or ')}, add that pack with --base.${otherwise}`;
  return { ...problem, severity: 'warning', hint };
}
