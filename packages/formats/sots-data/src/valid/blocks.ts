import type { ValueRecord } from '@fl/core';
import { type Field, fieldAt } from '@fl/core/schema';
import { type Draw, type Fillers, fill } from '@fl/testing';
import type { EffectFile } from '../effect/format';
import { CLASSES, type ShipSectionFile, root as sectionRoot, TYPES } from '../section/schema';
import { type TechFile, root as techRoot } from '../tech/schema';
import { BEHAVIOR_KINDS } from '../weapon/behaviors';
import { type WeaponFile, root as weaponRoot } from '../weapon/schema';

type Tech = NonNullable<TechFile['tech']>[number];

export const SIZES = ['small', 'medium', 'large'];
const CHANCES = ['human', 'zuul', 'hiver', 'tarkas', 'liir', 'morrigi', '_npc'];
export const TURRET_CLASSES = ['standard', 'missile', 'beam', 'torpedo'];

export const techName = (draw: Draw): string => `${draw.pick(['WEP', 'IND', 'DRV'])}_${draw.name()}`;

/** The same field with at least one item in each list, since a file cannot tell an empty list from no key. */
function withFilledLists<T>(field: Field<T>): Field<T> {
  const { type, item, fields, variants } = field;
  if (type === 'list' && item) return { ...field, item: withFilledLists(item), minLength: 1, maxLength: 2 };
  if (variants) return { ...field, variants: variants.map(withFilledLists) };
  if (!fields) return field;
  const children = Object.entries(fields).map(([key, child]) => [key, withFilledLists(child)]);
  return { ...field, fields: Object.fromEntries(children) };
}

function blockAt<T>(root: Field, ...path: (string | number)[]): Field<T> {
  return withFilledLists(fieldAt(root, path) as Field<T>);
}

const weaponBlock = blockAt<WeaponFile['weapon']>(weaponRoot, 'weapon');
const sectionBlock = blockAt<NonNullable<ShipSectionFile['shipsection']>>(sectionRoot, 'shipsection');
const techBlock = blockAt<Tech>(techRoot, 'tech', 0);

function commonFillers(draw: Draw): Fillers {
  return {
    'requires[]': () => techName(draw),
    turretclass: () => draw.pick(TURRET_CLASSES),
    turretsize: () => draw.pick(SIZES),
    pb_range: () => draw.integer(50, 200),
    eff_range: () => draw.integer(200, 500),
    max_range: () => draw.integer(500, 900),
    model: () => `${draw.name()}.X`,
    effect: () => `effects/${draw.name()}.effect`,
  };
}

/** A weapon with one behaviour block. */
export function validWeapon(draw: Draw): WeaponFile {
  const kind = draw.pick(BEHAVIOR_KINDS);
  const fillers = commonFillers(draw);
  const weapon = fill(draw, weaponBlock, {
    ...fillers,
    ...Object.fromEntries(BEHAVIOR_KINDS.map((other) => [other, () => undefined])),
    name: () => `@WEAPON_${draw.name().toUpperCase()}`,
    icon_rect: () => '0 0 32 32',
  });
  // Few files have any one kind, so most of those have all its keys.
  const behavior = fill(draw, weaponBlock.fields?.[kind] as Field, fillers, { fullness: draw.pick([0.3, 1, 1]) });
  return { weapon: { ...weapon, [kind]: behavior } } as WeaponFile;
}

/** A ship section with banks, mounts and options. */
export function validSection(draw: Draw): ShipSectionFile {
  const section = fill(draw, sectionBlock, {
    ...commonFillers(draw),
    section_type: () => draw.pick(TYPES).toLowerCase(),
    section_class: () => draw.pick(CLASSES).toLowerCase(),
    engine_techera: () => draw.pick(['fission', 'fusion', 'antimatter']),
    'bank[].weapon': () => `Weapons/${draw.name()}.weapon`,
    preview_ofs: () => `0 ${draw.integer(-9, 9)} 0`,
    shield_model_offset: () => `0 0 ${draw.integer(-9, 9)}`,
  });
  const needed = { model: `${draw.name()}.X`, health: draw.integer(100, 9000), mass: draw.integer(100, 9000) };
  return { shipsection: { ...section, ...needed } };
}

/** A tree in which each tech is allowed by an earlier one, and requires only earlier techs and their groups. */
export function validTechTree(draw: Draw): TechFile {
  const techs: Tech[] = [];
  const edgeTo = (to: string) => ({
    to,
    rp: 100 * draw.integer(1, 900),
    ...draw.optional(Object.fromEntries(CHANCES.map((species) => [species, draw.integer(1, 100)]))),
  });
  draw.list(2, 8, () => {
    const known = techs.flatMap(({ name, group = [] }) => [name, ...group.map((word) => `GRP_${word}`)]);
    const tech = fill(draw, techBlock, {
      name: () => techName(draw),
      type: () => 'P',
      requires: () => (known.length > 0 ? draw.some(known, 1, 2) : undefined),
      allows: () => undefined,
      'inc[]': () => `TECHBEN_${draw.name().toUpperCase()}`,
      'dec[]': () => `TECHBEN_${draw.name().toUpperCase()}`,
      'filename[]': () => `Weapons/${draw.name()}.weapon`,
    });
    for (const parent of techs.length > 0 ? draw.some(techs, 1, 2) : []) {
      parent.allows = [...(parent.allows ?? []), edgeTo(tech.name)];
    }
    techs.push(tech);
  });
  return { tech: techs };
}

/** Blocks, repeated keys and scalars of each kind. */
export function validBraces(draw: Draw, depth = 0): ValueRecord {
  const scalars = [() => draw.integer(-99, 999), () => draw.number(0, 9), () => draw.chance(), () => draw.phrase()];
  const single = () => (depth < 3 && draw.chance(0.3) ? validBraces(draw, depth + 1) : draw.pick(scalars)());
  return Object.fromEntries(
    draw.list(1, 4, () => [draw.name(), draw.chance(0.2) ? draw.list(2, 3, single) : single()]),
  );
}

/** An effect whose counts agree with the lines that they count. */
export function validEffect(draw: Draw): EffectFile {
  const curve = (key: string) => {
    const points = draw.list(1, 3, (index) => [
      { key: 'VALUE', value: draw.number(-9, 9) },
      { key: 'TIME', value: index / 2 },
    ]);
    return { key, entries: [{ key: 'NUMKEYS', value: points.length }, ...points.flat()] };
  };
  const emitter = () => ({
    key: 'EMITTER',
    entries: [
      { key: 'NAME', value: draw.phrase() },
      { key: 'LOOP', value: draw.chance() },
      ...draw.some(['RATE', 'SIZE', 'ALPHA'], 1).map(curve),
    ],
  });
  return { entries: [{ key: 'EFFECTLENGTH', value: draw.number(0.1, 9) }, ...draw.list(1, 3, emitter)] };
}
