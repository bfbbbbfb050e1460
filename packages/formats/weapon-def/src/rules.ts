import type { Path } from '@fl/core';
import type { Reporter, Subject } from '@fl/core/format';
import type { Code as SharedCode } from '@fl/fighters-common/codes';
import { checkDefId, units } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import type { Weapon } from './schema';

type Rule = (subject: Subject<Weapon>, report: Reporter<Code | SharedCode, Weapon>) => void;

const REJECTED = 'The game does not load this weapon.';
const HOMING_TABLES = ['seeker', 'guidance'] as const;
const { feet, knots, pounds, nauticalMiles } = units;

const checkTables: Rule = ({ value, has }, report) => {
  const type = value.weapon?.type;
  if (value.seeker && value.guidance) {
    const hint =
      'Keep [seeker] if the weapon finds its own target, or [guidance] if it is guided from outside. Delete the other table.';
    report.error(
      'weapon/seeker-and-guidance',
      ['guidance'],
      `The weapon has both [seeker] and [guidance]. ${REJECTED}`,
      {
        hint,
        related: [{ where: ['seeker'], message: '[seeker] is here.' }],
      },
    );
  }
  if (type === 'fuel' || type === 'pod') {
    for (const table of [...HOMING_TABLES, 'performance', 'warhead'] as const) {
      if (!value[table]) continue;
      const hint = `Delete [${table}], or change weapon.type.`;
      report.warning('weapon/inert-store', [table], `A ${type} store never fires, so [${table}] has no effect.`, {
        hint,
      });
    }
  } else if (type) {
    for (const table of ['performance', 'warhead'].filter((name) => !has([name]))) {
      const hint = `Add a [${table}] table. Only the types fuel and pod do not need one.`;
      report.error('weapon/missing-table', ['weapon', 'type'], `A ${type} needs a [${table}] table. ${REJECTED}`, {
        hint,
      });
    }
  }
};

const checkRange: Rule = ({ value: { performance }, has }, report) => {
  if (!performance) return;
  const { max_range_nm: powered, standoff_range_ft: glide, min_range_nm: least = 0 } = performance;
  const hint = 'Set exactly one range: max_range_nm for a powered weapon, or standoff_range_ft for a dropped one.';
  if (powered !== undefined && glide !== undefined) {
    const message = `The weapon has both max_range_nm and standoff_range_ft. ${REJECTED}`;
    report.error('weapon/range-conflict', { path: ['performance', 'standoff_range_ft'], key: true }, message, { hint });
  } else if (!has(['performance', 'max_range_nm']) && !has(['performance', 'standoff_range_ft'])) {
    report.error('weapon/no-range', ['performance'], `The weapon has no range. ${REJECTED}`, { hint });
  } else if (least > (powered ?? ((glide ?? Number.NaN) * feet.si.factor) / nauticalMiles.si.factor)) {
    const reach = powered === undefined ? `${glide} ft` : `${powered} nm`;
    const message = `The minimum range (${least} nm) is greater than the maximum range (${reach}). ${REJECTED}`;
    report.error('weapon/arms-out-of-reach', ['performance', 'min_range_nm'], message, {
      hint: 'Lower min_range_nm, or raise the maximum range.',
    });
  }
};

const checkHoming: Rule = ({ value, has }, report) => {
  for (const table of HOMING_TABLES) {
    const homing = value[table];
    if (!homing) continue;
    if (has([table, 'pitbull_range_m'])) {
      const hint = 'Use pitbull_nm instead. Its unit is nautical miles (1 nm is 1852 m).';
      report.error(
        'weapon/pitbull-in-metres',
        { path: [table, 'pitbull_range_m'], key: true },
        `pitbull_range_m is not allowed in a weapon file. ${REJECTED}`,
        { hint },
      );
    }
    if (homing.pitbull_nm && homing.type && homing.type !== 'active-radar') {
      const message = `pitbull_nm needs an active-radar seeker, but the type of this one is ${homing.type}. ${REJECTED}`;
      report.error('weapon/pitbull-without-radar', [table, 'pitbull_nm'], message, { hint: 'Delete pitbull_nm.' });
    }
    for (const [given, partner] of [
      ['loft_bias_deg', 'loft_range_nm'],
      ['loft_range_nm', 'loft_bias_deg'],
    ] as const) {
      if (!homing[given] || (homing[partner] !== 0 && has([table, partner]))) continue;
      const hint = 'Set both keys to a value above 0, or delete both.';
      report.error(
        'weapon/half-a-loft',
        [table, given],
        `${given} is set, but ${partner} is missing or 0. ${REJECTED}`,
        {
          hint,
        },
      );
    }

    const lobeKey = (['fov_deg', 'acquisition_nm'] as const).find((key) => homing[key] !== undefined);
    const where = { path: [table, lobeKey ?? ''], key: true };
    if (lobeKey && homing.sensor_id) {
      const hint = 'Delete fov_deg and acquisition_nm. The sensor file already sets the field of view and the range.';
      const both = `The seeker has both ${lobeKey} and a sensor_id.`;
      if (homing.fov_deg || homing.acquisition_nm)
        report.error('weapon/lobe-and-sensor', where, `${both} ${REJECTED}`, { hint });
      else report.info('weapon/lobe-and-sensor', where, `${both} The game ignores a value of 0.`, { hint });
    } else if (lobeKey) {
      const hint = 'Move the field of view and the range into a sensor file, and set sensor_id to its id.';
      report.warning(
        'weapon/deprecated-lobe',
        where,
        'fov_deg and acquisition_nm are deprecated. A future version of the game will stop reading them.',
        { hint },
      );
    }
  }
};

const checkWarhead: Rule = ({ value: { warhead }, has }, report) => {
  if (warhead?.nuclear && (warhead.yield_kt === 0 || !has(['warhead', 'yield_kt']))) {
    const hint = 'Set yield_kt to a value above 0.';
    report.error(
      'weapon/nuclear-without-yield',
      ['warhead', 'nuclear'],
      `The warhead is nuclear, but has no yield. ${REJECTED}`,
      { hint },
    );
  } else if (warhead?.yield_kt && (warhead.nuclear === false || !has(['warhead', 'nuclear']))) {
    const hint = 'Set nuclear = true, or delete yield_kt.';
    report.error(
      'weapon/yield-without-nuclear',
      ['warhead', 'yield_kt'],
      `The warhead has a yield, but is not nuclear. ${REJECTED}`,
      { hint },
    );
  }
};

const checkPlausibility: Rule = ({ value: { weapon, performance, warhead, load, seeker }, has }, report) => {
  const expect = (
    path: Path,
    figure: number | undefined,
    factor: number,
    [least, most]: [number, number],
    unit: string,
  ): void => {
    const si = (figure ?? Number.NaN) * factor;
    if (!(si < least || si > most)) return;
    const converted = factor === 1 ? '' : ` (${Number(si.toPrecision(4))}${unit})`;
    const bound = si < least ? `above ${least}` : `below ${most}`;
    const message = `${path.at(-1)} is ${figure}${converted}, which is unrealistic. Real weapons are ${bound}${unit}.`;
    report.warning('weapon/implausible', path, message, { hint: 'Check the value and its unit.' });
  };
  expect(['performance', 'max_g'], performance?.max_g, 1, [0, 100], '');
  expect(['performance', 'max_speed_kts'], performance?.max_speed_kts, knots.si.factor, [0, 2000], ' m/s');
  expect(['warhead', 'blast_radius_ft'], warhead?.blast_radius_ft, feet.si.factor, [0, 300], ' m');
  expect(['load', 'weight_lb'], load?.weight_lb, pounds.si.factor, [5, 5000], ' kg');
  expect(['load', 'drag_factor'], load?.drag_factor, 1, [0, 0.2], '');

  const burn = ['performance', 'motor_burn_time_s'];
  if (weapon?.type === 'missile' && performance && (performance.motor_burn_time_s === 0 || !has(burn))) {
    report.warning('weapon/motor-mismatch', burn, 'This missile has no motor, so it will only glide.', {
      hint: 'Set motor_burn_time_s above 0.',
    });
  } else if (weapon?.type === 'bomb' && performance?.motor_burn_time_s) {
    const hint = 'Delete motor_burn_time_s, or change the type to missile or rocket.';
    report.warning(
      'weapon/motor-mismatch',
      burn,
      'This bomb has a motor burn time, but bombs are normally unpowered.',
      { hint },
    );
  }
  const seekerRange = seeker?.acquisition_nm;
  const weaponRange = performance?.max_range_nm;
  if (seekerRange && weaponRange && seekerRange < weaponRange / 4) {
    const message = `The seeker's range (${seekerRange} nm) is less than a quarter of the weapon's range (${weaponRange} nm), so it cannot see distant targets.`;
    report.warning('weapon/implausible', ['seeker', 'acquisition_nm'], message, {
      hint: 'Check both values and their units.',
    });
  }
};

export const check: Rule = (subject, report) => {
  checkDefId(subject.value.weapon?.id, ['weapon', 'id'], report);
  for (const rule of [checkTables, checkRange, checkHoming, checkWarhead, checkPlausibility]) rule(subject, report);
};
