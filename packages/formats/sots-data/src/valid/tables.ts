import type { Format } from '@fl/core';
import type { Field } from '@fl/core/schema';
import { type Draw, fill } from '@fl/testing';
import type { Manifest } from '../manifest/schema';
import type { StringsFile } from '../strings/schema';
import type { DefaultWeaponsFile } from '../tables/default-weapons';
import type { TurretFile } from '../tables/turrets';
import { SIZES, TURRET_CLASSES, techName } from './blocks';

/** Ids that are each given once, to a file or to a tombstone. */
export function validManifest(draw: Draw): Manifest {
  const ids = draw.list(1, 12, (index) => index + 1);
  const deleted = ids.filter((id) => id > 1 && draw.chance(0.2));
  const entries = ids.filter((id) => !deleted.includes(id)).map((id) => ({ id, name: `${draw.name()}.weapon` }));
  return { entries, deleted };
}

/** Turrets that differ in their mount or their class. */
export function validTurrets(draw: Draw): TurretFile {
  const kinds = SIZES.flatMap((size) => TURRET_CLASSES.map((turret_class) => ({ mount_size: size, turret_class })));
  return {
    rows: draw.some(kinds, 1).map((kind) => ({
      ...kind,
      weapon_size: draw.pick([kind.mount_size, 'tiny']),
      health: draw.integer(10, 900),
      track_speed: draw.integer(5, 360),
      azimuth_scale: draw.number(0, 1),
      inclination_scale: draw.number(0, 1),
      model: draw.pick([`${draw.name()}.x`, '']),
    })),
  };
}

/** A weapon for each of some kinds of mount. */
export function validDefaultWeapons(draw: Draw): DefaultWeaponsFile {
  const mounts = validTurrets(draw).rows;
  return {
    rows: mounts.map(({ turret_class, mount_size }) => ({ turret_class, mount_size, weapon: `${draw.name()}.weapon` })),
  };
}

/** Strings with commas, quotes and line breaks, under keys that all differ. */
export function validStrings(draw: Draw): StringsFile {
  const row = () => ({
    key: `MENU_${draw.name().toUpperCase()}`,
    text: draw.phrase() + draw.pick(['', ' "%s"', '\\nMore']),
    ...draw.optional({ size: String(draw.integer(1, 80)), note: draw.phrase() }),
    ...(draw.chance(0.1) && { extra: [draw.name()] }),
  });
  return { strings: draw.list(1, 10, row) };
}

/** Any of the plain tables. Each row has a name or an id that no other has, so none repeats. */
export function validTable(draw: Draw, { schema }: Format): { rows: unknown[] } {
  const row = schema?.fields?.rows?.item as Field;
  const rows = draw.list(1, 8, (index) =>
    fill(draw, row, {
      id: () => index,
      tech: () => techName(draw),
      message: () => `@AIDIP_${draw.name().toUpperCase()}`,
      image: () => `GUI/${draw.name()}.tga`,
      ship_class: () => draw.pick(['destroyer', 'cruiser', 'dreadnought']),
      health: () => draw.number(0, 1),
      bank: () => draw.integer(0, 5),
      kind: () => 'system',
    }),
  );
  return { rows };
}
