import { Confidence, defineFormat, type FormatWith, foldCase, type Sound, type Subject } from '@fl/core/format';
import { defineSchema, type Infer, list, number, record, text } from '@fl/core/schema';
import { lineOf, type Problem, problemsOf, withMethods } from '../loaded';
import { rowSyntax } from '../rows/syntax';
import { COMMENTS } from '../tokens';

const row = record('The turret for one size of weapon on one size of mount.', {
  mount_size: text('The size of the mount: small, medium or large.'),
  weapon_size: text('The size of the weapon: tiny, small, medium or large.'),
  turret_class: text('The class of the turret. Weapons and banks refer to it in turretclass.'),
  health: number('The damage that the turret can take.'),
  track_speed: number('The speed at which the turret turns.'),
  azimuth_scale: number("The fraction of the mount's arc that the turret can turn through."),
  inclination_scale: number("The fraction of the mount's arc that the turret can tilt through."),
  model: text('The model of the turret, or "" for none.'),
});

const root = record('The turrets that exist.', { rows: list('The turrets, one per line.', row) });

/** A `_turrets.txt`, as authored. */
export type TurretFile = Infer<typeof root>;

/** One turret. A bad number is left out. */
export type TurretRow = Sound<Infer<typeof row>> & { line: number };

/** The turret table as the game sees it. Every lookup ignores letter case. */
export interface TurretTable {
  rows: TurretRow[];
  problems: Problem[];
  find(mountSize: string, weaponSize: string, turretClass: string): TurretRow | undefined;
  hasWeaponPair(weaponSize: string, turretClass: string): boolean;
  hasBankPair(mountSize: string, turretClass: string): boolean;
  rowsForBank(mountSize: string, turretClass: string): TurretRow[];
}

const same = (written: string | undefined, wanted: string): boolean => foldCase(written ?? '') === foldCase(wanted);

function resolve({ document, value }: Subject<TurretFile>): TurretTable {
  const rows = (value.rows ?? []).map((turret, index) => ({ ...turret, line: lineOf(document, ['rows', index]) }));
  const rowsForBank = (mountSize: string, turretClass: string) =>
    rows.filter((turret) => same(turret.mount_size, mountSize) && same(turret.turret_class, turretClass));
  return withMethods(
    { rows, problems: problemsOf(document) },
    {
      find: (mountSize: string, weaponSize: string, turretClass: string) =>
        rowsForBank(mountSize, turretClass).find((turret) => same(turret.weapon_size, weaponSize)),
      hasWeaponPair: (weaponSize: string, turretClass: string) =>
        rows.some((turret) => same(turret.weapon_size, weaponSize) && same(turret.turret_class, turretClass)),
      hasBankPair: (mountSize: string, turretClass: string) => rowsForBank(mountSize, turretClass).length > 0,
      rowsForBank,
    },
  );
}

/** `Weapons/_turrets.txt`. */
export const turretTable: FormatWith<'stringify' | 'resolve' | 'counts', TurretFile, TurretTable> = defineFormat({
  id: 'sots-turrets',
  title: 'Sword of the Stars turret table',
  extensions: ['.txt'],
  syntax: rowSyntax({
    row,
    example: ['small', 'tiny', 'standard', '300', '45', '1.00', '1.00', '"turret.x"'],
    comments: COMMENTS,
  }),
  schema: defineSchema(root),
  detect({ name, text }) {
    if (name === '_turrets.txt') return Confidence.certain;
    return /^(small|medium|large)([ \t]+\w+){2}([ \t]+[\d.]+){4}[ \t]+"/im.test(text)
      ? Confidence.content
      : Confidence.none;
  },
  resolve,
  counts: ({ value }) => ({ rows: value.rows?.length ?? 0 }),
});
