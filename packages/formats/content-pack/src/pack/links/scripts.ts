import type { ProjectSymbol, ProjectView } from '@fl/core';
import { foldCase, type LinkKind, show } from '@fl/core/format';
import { lua } from '../../script/format';
import { ASSETS } from '../layout';
import { isOf } from '../lookup';
import { assetLinks } from './assets';
import type { Problem } from './problem';

const { folder } = ASSETS.script;
const asAsset = assetLinks('script');

/** Whether a reference to a script is a `require` in another. */
export function isRequire({ file }: ProjectSymbol, view: ProjectView): boolean {
  return isOf(lua, view.document(file));
}

function missingModule({ name }: ProjectSymbol, view: ProjectView): Problem {
  const message = `The module ${show(name)} does not exist: the game looks for ${folder}/${name}.lua. The script fails at this line.`;
  const isModule = (other: string): boolean =>
    other !== name && !other.includes('/') && view.isDefined('script', other);
  const bare = name.replace(/\.lua$/i, '');
  if (isModule(bare)) {
    const hint = `Write ${show(bare)}. The game adds the extension itself.`;
    return { code: 'pack/path-as-name', severity: 'error', message, hint, correction: bare };
  }
  const hint = name.includes('.')
    ? `Put the module directly in ${folder}/, and use its plain name. A dot does not mean a subfolder here.`
    : 'Add the file to this pack, or correct the name.';
  return { code: 'pack/missing-asset', severity: 'error', message, hint };
}

function inexactModule({ name }: ProjectSymbol, definition: ProjectSymbol): Problem {
  const message = `Module names are case-sensitive, so on Linux ${show(name)} does not find ${definition.file}.`;
  // Where the file has capitals, it is the file that should change.
  const correction = definition.name === foldCase(definition.name) ? definition.name : undefined;
  const hint = correction ? `Write ${show(correction)}.` : 'Rename the file to lower case, and use that name here.';
  return { code: 'pack/path-spelling', severity: 'warning', message, hint, correction };
}

/** A script is named as any asset is, except by `require`, which takes a name as it is written. */
export const scriptLinks: LinkKind = {
  ...asAsset,
  missing: (reference, view) =>
    isRequire(reference, view) ? missingModule(reference, view) : asAsset.missing?.(reference, view),
  inexact: (reference, definition, view) =>
    isRequire(reference, view) ? inexactModule(reference, definition) : asAsset.inexact?.(reference, definition, view),
};
