import type { Path } from '@fl/core';
import type { Subject, SymbolPlan } from '@fl/core/format';
import { foldPath } from '../layout';
import { each, reference, requirement, weaponPath } from '../symbols';
import type { TechFile } from './schema';

/** Techs and groups are valid only within their file, since a mod may ship other trees beside the one that the game loads. */
export function symbols({ document, value }: Subject<TechFile>): SymbolPlan[] {
  const scope = foldPath(document.path);
  const definition = (kind: string, name: string | undefined, path: Path): SymbolPlan[] =>
    name ? [{ role: 'definition', kind, name, path, scope }] : [];
  return each(value.tech, ['tech'], (tech, at) => [
    ...definition('tech', tech.name, [...at, 'name']),
    ...each(tech.group, [...at, 'group'], (group, path) => definition('group', group, path)),
    ...each(tech.requires, [...at, 'requires'], (token, path) => requirement(token, path, scope)),
    ...each(tech.allows, [...at, 'allows'], ({ to }, path) => reference('tech', to, [...path, 'to'], scope)),
    ...each(tech.ship?.section, [...at, 'ship', 'section'], (stem, path) => reference('section', stem, path)),
    ...each(tech.weapon?.filename, [...at, 'weapon', 'filename'], weaponPath),
  ]);
}
