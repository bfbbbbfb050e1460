import type { Document } from '@fl/core';
import { diagnose, nearest, type Reporter, show, subjectOf, type Where } from '@fl/core/format';
import type { Code } from '../../codes';
import { type LuaScript, lua, type ScriptReading } from '../../script/format';
import { assetAt } from '../layout';
import { assetDocument, isOf, namedAt } from '../lookup';
import type { FileCheck } from './check';

const ENTRY = 'compute_control';

function checkEntry(
  script: Document | undefined,
  report: Reporter<Code>,
  details: { where?: Where; related?: ReturnType<typeof namedAt> },
): void {
  if (!isOf(lua, script) || !script.ok || script.value.globals.includes(ENTRY)) return;
  const tokens = subjectOf<LuaScript, ScriptReading>(script).reading?.tokens;
  const slip = nearest(ENTRY, script.value.globals);
  const mention = tokens?.find(slip ?? ENTRY);
  const mayBeLoaded = tokens?.find('require', 'dofile', 'load') !== undefined;
  const hint = slip
    ? `Rename ${show(slip)}.`
    : mention
      ? 'It must be a global: not local, and not a field of a table.'
      : `Add function ${ENTRY}(state, tick, dt), returning a table of controls.${mayBeLoaded ? ' If another script defines it, all is well.' : ''}`;
  const message = `${script.path} controls an entity but does not define ${ENTRY}, so the entity gets no input.`;
  report[mayBeLoaded ? 'warning' : 'error'](
    'script/no-entry',
    details.where ?? mention ?? { start: 0, end: 0 },
    message,
    { hint, related: details.related },
  );
}

/** Reported once, in the script. A base's script is not this pack's to mend, so there the reference is at fault. */
export const checkScripts: FileCheck = (document, view) =>
  diagnose<unknown, Code>(document, (report) => {
    if (document.format === lua) {
      const name = assetAt(document.path)?.name;
      const asUnitScript = view
        .references('file', document.path)
        .filter(({ file }) => view.document(file)?.format.id === 'unit');
      const uses = [...(name === undefined ? [] : view.references('script', name)), ...asUnitScript];
      if (uses.length > 0) checkEntry(document, report, { related: namedAt(view, uses) });
    }
    for (const { kind, name, path, within } of document.format.symbols?.(document) ?? []) {
      const script = kind === 'script' ? assetDocument(view, kind, name) : undefined;
      if (script && view.layerOf(script.path) !== 0) checkEntry(script, report, { where: { path, within } });
    }
  });
