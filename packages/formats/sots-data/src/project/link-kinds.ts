import type { ProjectSymbol, ProjectView } from '@fl/core';
import { foldCase, type LinkKind, type LinkProblem, show } from '@fl/core/format';
import type { Code } from '../codes';
import { STRINGS, TECH_TREE } from '../layout';
import { describeDangling, linkOf } from '../links';
import { foldKey } from '../strings/keys';
import { isLoaded } from './documents';
import { isRetired } from './retired';

const DEFINING_TABLES: Readonly<Record<string, string>> = { string: STRINGS, tech: TECH_TREE, group: TECH_TREE };

/** Without the table that would define it, nothing can be said about a name. */
export function isCheckable({ kind }: ProjectSymbol, view: ProjectView): boolean {
  const table = DEFINING_TABLES[kind];
  return table === undefined || view.find(table) !== undefined;
}

function missing(reference: ProjectSymbol, view: ProjectView): LinkProblem | undefined {
  const link = linkOf(reference);
  // A tech file reports its own techs and groups.
  if (!link || link === 'techRequires' || link === 'allowsChildren' || !isCheckable(reference, view)) return undefined;
  const problem = describeDangling(link, reference, view.document(reference.file)?.value);
  if (isRetired(reference.file, view)) return { ...problem, severity: 'info' };
  if (isLoaded(reference.file)) return problem;
  const isAlsoInLoadedFile = view
    .references(reference.kind, reference.name)
    .some((other) => isLoaded(other.file) && linkOf(other) === link);
  return isAlsoInLoadedFile ? undefined : { ...problem, severity: 'warning' };
}

function inexact(reference: ProjectSymbol, definition: ProjectSymbol): LinkProblem | undefined {
  if (!linkOf(reference) || !isLoaded(reference.file)) return undefined;
  return {
    code: 'sots/letter-case' satisfies Code,
    severity: 'info',
    message: `${show(reference.name)} is defined as ${show(definition.name)}. The game ignores letter case, so this works.`,
    hint: `No change is needed. To be consistent, write ${show(definition.name)}.`,
    correction: definition.name,
  };
}

const names: LinkKind = { fold: foldCase, missing, inexact };

export const links = { tech: names, group: names, weapon: names, section: names, string: { ...names, fold: foldKey } };
