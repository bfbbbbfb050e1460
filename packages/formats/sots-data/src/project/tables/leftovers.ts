// Rows and frames for things that are gone. They do no harm and real mods have many, so each file gets one note.
import type { Document, Path, ProjectView } from '@fl/core';
import { foldCase, type Reporter, show, subjectOf } from '@fl/core/format';
import type { Code } from '../../codes';
import { TECH_TREE } from '../../layout';
import { present } from '../../loaded';
import { techTree } from '../../tech/format';
import type { TreeModelFile } from '../../tree-model/format';
import { branchName, isBranch } from '../../tree-model/frames';
import { documentAt } from '../documents';
import { isKnownToDangle } from './links';

interface Leftover {
  name: string;
  path: Path;
}

const MOST_NAMED = 5;

/** The first few of some names, for a message. */
export function someOf(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  const shown = distinct.slice(0, MOST_NAMED).map((name) => show(name));
  return shown.join(', ') + (distinct.length > MOST_NAMED ? ` and ${distinct.length - MOST_NAMED} more` : '');
}

function reportLeftovers(found: readonly Leftover[], one: string, several: string, report: Reporter<Code>): void {
  const [first] = found;
  if (!first) return;
  const problem = found.length === 1 ? one : `${found.length} ${several}`;
  report.info('sots/leftover', first.path, `${problem}: ${someOf(found.map(({ name }) => name))}.`, {
    hint: 'If a name is a typo, correct it. Otherwise this is harmless, and you can delete the unused entries.',
  });
}

/** For the sprite table and the icon placements. */
export function checkLeftoverRows(table: Document, view: ProjectView, report: Reporter<Code>): void {
  const found = (table.format.symbols?.(table) ?? []).filter((symbol) => {
    const { role, kind, name, scope } = symbol;
    if (role !== 'reference' || view.isDefined(kind, name, scope)) return false;
    return isKnownToDangle({ ...symbol, file: table.path }, view);
  });
  const what = 'for a tech or section that does not exist';
  reportLeftovers(found, `This row is ${what}`, `rows, starting with this one, are ${what}`, report);
}

function branchesOfTree(view: ProjectView): Set<string> | undefined {
  const tree = documentAt(view, TECH_TREE, techTree);
  const names = present(tree && subjectOf(tree).value.tech).flatMap(({ name = '', allows }) =>
    present(allows).map(({ to = '' }) => foldCase(branchName(name, to))),
  );
  return tree && new Set(names);
}

export function checkBranches(model: Document<TreeModelFile>, view: ProjectView, report: Reporter<Code>): void {
  const branches = view.memo(branchesOfTree);
  const found = present(subjectOf(model).value.frames).flatMap((name, index) =>
    isBranch(name) && branches && !branches.has(foldCase(name)) ? { name, path: ['frames', index] } : [],
  );
  const what = 'no matching allows line in the tech tree';
  reportLeftovers(found, `This branch has ${what}`, `branches, starting with this one, have ${what}`, report);
}
