import { diagnose, show } from '@fl/core/format';
import type { Code } from '../../codes';
import { hiddenDefinitions, hintForHidden } from '../hidden-definitions';
import { TOML_FOLDERS, topFolder } from '../layout';
import { stackOf } from '../stack';
import type { FileCheck } from './check';

/** Checks that a file does not remove a base's id by having the same name as the base's file. */
export const checkHiding: FileCheck = (document, view) => {
  const { path, format } = document;
  if (!TOML_FOLDERS.includes(topFolder(path)) || view.layersOf(path).length < 2) return [];
  const { own, bases } = view.memo(stackOf);
  // If a base has the higher priority, this file is the hidden one. That is reported in the manifest.
  const isOutranked = bases.some(
    ({ layer, priority }) => view.layersOf(path).includes(layer) && Number(priority) > Number(own?.priority),
  );
  const lost = isOutranked ? [] : view.memo(hiddenDefinitions).filter(({ file }) => file === path);
  return diagnose<unknown, Code>(document, (report) => {
    const where = format.symbols?.(document).find(({ role }) => role === 'definition')?.path ?? [];
    for (const hidden of lost) {
      const uses = view.references(hidden.kind, hidden.id);
      const inBases = uses.filter(({ file }) => view.layerOf(file) !== 0);
      // This pack's own uses are reported where they are.
      if (uses.length > 0 && inBases.length === 0) continue;
      const gone = `This file hides a base's file with the same name, so the ${hidden.kind} ${show(hidden.id)} no longer exists`;
      const hint = hintForHidden(hidden);
      const [first] = inBases;
      if (first) {
        const message = `${gone}. The base's ${first.file} needs it.`;
        report.error('pack/hides-definition', where, message, { hint });
      } else report.warning('pack/hides-definition', where, `${gone}.`, { hint });
    }
  });
};
