import type { Path } from '@fl/core';
import { defineFormat, type FormatWith, type Subject, type SymbolPlan } from '@fl/core/format';
import { checkTopBlock, checkUnknownKeys, detectByBlock } from '../braces/rules';
import { shapeOf } from '../braces/shape';
import { braceSyntax } from '../braces/syntax';
import { bankPositions } from '../gui/placements';
import { EXTENSIONS, folderOf } from '../layout';
import { present } from '../loaded';
import { each, reference, requirement, weaponPath } from '../symbols';
import { resolve, type ShipSectionDef } from './resolve';
import { checkFigures, checkRequiredKeys, checkTypeAndClass, isStub } from './rules';
import { root, type ShipSectionFile, schema } from './schema';

const shape = shapeOf(root);

function symbols({ document, value: { shipsection: section = {} } }: Subject<ShipSectionFile>): SymbolPlan[] {
  const sibling = (stem: string | undefined, path: Path) => reference('section', stem, path, folderOf(document.path));
  return [
    ...each(section.requires, ['shipsection', 'requires'], requirement),
    ...each(section.option, ['shipsection', 'option'], (option, path) =>
      typeof option === 'string' ? requirement(option, path) : each(option.option, [...path, 'option'], requirement),
    ),
    ...each(section.optiondef?.option, ['shipsection', 'optiondef', 'option'], requirement),
    ...each(section.bank, ['shipsection', 'bank'], (bank, path) => weaponPath(bank.weapon, [...path, 'weapon'])),
    ...each(section.exclude, ['shipsection', 'exclude'], sibling),
    ...(['explicit_command_section', 'explicit_engine_section'] as const).flatMap((key) =>
      sibling(section[key], ['shipsection', key]),
    ),
  ];
}

/**
 * The format of `.shipsection` files.
 *
 * @example
 * ```js
 * import { shipSection } from '@fl/sots-data';
 *
 * const doc = shipSection.parse('shipsection { model hull.x health 400 mass 1500 section_class cruiser }');
 * console.log(shipSection.resolve(doc).section_class); // → Cruiser
 * ```
 */
export const shipSection: FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts', ShipSectionFile, ShipSectionDef> =
  defineFormat({
    id: 'sots-section',
    title: 'Sword of the Stars ship section',
    extensions: [EXTENSIONS.section],
    syntax: braceSyntax(shape),
    schema,
    idKeys: ['node', 'name'],
    positions: bankPositions,
    detect: (file) => detectByBlock(file, 'shipsection'),
    check(subject, report) {
      checkTopBlock(subject, 'shipsection', report);
      checkUnknownKeys(subject, shape, report);
      checkTypeAndClass(subject, report);
      checkFigures(subject, report);
      if (!isStub(subject)) checkRequiredKeys(subject, report);
    },
    symbols,
    resolve,
    counts({ value }) {
      const banks = present(value.shipsection?.bank);
      return { banks: banks.length, mounts: banks.reduce((sum, bank) => sum + present(bank.mount).length, 0) };
    },
  });
