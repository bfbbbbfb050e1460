import { defineFormat, type FormatWith, type Reporter, type Subject, type SymbolPlan, show } from '@fl/core/format';
import { checkTopBlock, checkUnknownKeys, detectByBlock } from '../braces/rules';
import { shapeOf } from '../braces/shape';
import { braceSyntax } from '../braces/syntax';
import type { Code } from '../codes';
import { EXTENSIONS } from '../layout';
import { each, fileReference, groupIn, reference, requirement, weaponPath } from '../symbols';
import { BEHAVIOR_KINDS } from './behaviors';
import { resolve, type WeaponDef } from './resolve';
import { checkFamily, checkFigures } from './rules';
import { root, schema, type WeaponFile } from './schema';

const shape = shapeOf(root);

function check(subject: Subject<WeaponFile>, report: Reporter<Code, WeaponFile>): void {
  checkTopBlock(subject, 'weapon', report);
  checkUnknownKeys(subject, shape, report);
  checkFigures(subject, report);
  checkFamily(subject, report);
  const { weapon = {} } = subject.value;
  const [first, ...others] = BEHAVIOR_KINDS.filter((kind) => weapon[kind]);
  for (const kind of others) {
    report.warning(
      'sots/several-behaviors',
      ['weapon', kind],
      `The weapon has both a ${first} block and a ${kind} block. fl assumes that only the ${first} block is used.`,
      {
        hint: 'Keep one behaviour block, and delete the others.',
      },
    );
  }
  for (const [index, token] of weapon.requires?.entries() ?? []) {
    if (!token || !groupIn(token)) continue;
    report.warning(
      'sots/weapon-requires-group',
      ['weapon', 'requires', index],
      `${show(token)} is a group, and modders report that a weapon cannot require one.`,
      {
        hint: 'Require a tech that itself requires the group.',
      },
    );
  }
}

function symbols({ value: { weapon = {} } }: Subject<WeaponFile>): SymbolPlan[] {
  const { name = '' } = weapon;
  const key: SymbolPlan = {
    role: 'reference',
    kind: 'string',
    name: name.slice(1),
    path: ['weapon', 'name'],
    within: [1, name.length],
  };
  return [
    ...(name.startsWith('@') ? [key] : []),
    ...each(weapon.requires, ['weapon', 'requires'], requirement),
    ...each(weapon.compatible_section, ['weapon', 'compatible_section'], (stem, path) =>
      reference('section', stem, path),
    ),
    ...(['rider', 'spyship', 'wraith'] as const).flatMap((kind) =>
      fileReference('section', weapon[kind]?.section_file, ['weapon', kind, 'section_file']),
    ),
    ...weaponPath(weapon.col?.warhead_weapon, ['weapon', 'col', 'warhead_weapon']),
    ...weaponPath(weapon.mirv?.mirv_warhead_weapon, ['weapon', 'mirv', 'mirv_warhead_weapon']),
  ];
}

/**
 * The format of `.weapon` files.
 *
 * @example
 * ```js
 * import { weapon } from '@fl/sots-data';
 *
 * const doc = weapon.parse('weapon { Cost  50 } // cheap');
 * const edited = doc.edit((file) => {
 *   file.weapon.cost = 75;
 * });
 * console.log(edited.text); // → weapon { Cost  75 } // cheap
 * ```
 */
export const weapon: FormatWith<'stringify' | 'resolve' | 'symbols', WeaponFile, WeaponDef> = defineFormat({
  id: 'sots-weapon',
  title: 'Sword of the Stars weapon',
  extensions: [EXTENSIONS.weapon],
  syntax: braceSyntax(shape),
  schema,
  detect: (file) => detectByBlock(file, 'weapon'),
  check,
  symbols,
  resolve,
});
