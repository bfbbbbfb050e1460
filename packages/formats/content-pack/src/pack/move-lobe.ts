import type { Diagnostic, Document, ProjectView } from '@fl/core';
import { type FixPlan, foldCase, subjectOf } from '@fl/core/format';
import { type Sensor, sensorDef } from '@fl/sensor-def';
import { type Weapon, weaponDef } from '@fl/weapon-def';
import { DEF_FOLDERS, stemOf, topFolder } from './layout';
import { isOf } from './lookup';

type Homing = NonNullable<Weapon['seeker']>;

/** A weapon that homes on nothing has no use for a lobe, and gets no sensor. */
const SENSED: Partial<Record<Homing['type'], Sensor['sensor']['type']>> = {
  'active-radar': 'radar',
  'semi-active-radar': 'radar',
  'anti-radiation': 'radar',
  ir: 'ir',
  infrared: 'ir',
  laser: 'laser',
};

/**
 * The sensor that the game generates for a deprecated lobe, with the same values, so that the weapon behaves as before.
 */
function sensorForLobe(head: Pick<Sensor['sensor'], 'id' | 'name' | 'type'>, homing: Partial<Homing>): Sensor {
  const angle = Math.min(180, Math.max(1, homing.fov_deg || 30));
  const lobe = (halfAngle: number, pod: number) => ({
    az_half_angle_deg: halfAngle,
    el_half_angle_deg: halfAngle,
    max_range_nm: homing.acquisition_nm || 5,
    pod,
  });
  return {
    sensor: { ...head, role: 'seeker', ...(homing.type === 'active-radar' && { emitter: true }) },
    search: lobe(angle, 0.5),
    track: { ...lobe(Math.min(180, Number((angle + 10).toPrecision(12))), 0.85), lock_hold_s: 1 },
  };
}

function commentsIn(document: Document<Weapon>): string[] {
  return [...document.pieces()].flatMap(({ kind, start, end }) =>
    kind === 'comment' ? document.text.slice(start, end) : [],
  );
}

/** The text of the new file, with the comments that leave the weapon along with its lobe. */
function sensorText(sensor: Sensor, before: Document<Weapon>, after: Document<Weapon>): string {
  const lost = commentsIn(before);
  for (const kept of commentsIn(after)) lost.splice(lost.indexOf(kept), 1);
  const isWider = (sensor.track?.az_half_angle_deg ?? 0) > (sensor.search.az_half_angle_deg ?? 0);
  const header = isWider ? '# fl-ignore-file sensor/track-beyond-search (as the game had it for the old lobe)\n\n' : '';
  const body = sensorDef.stringify(sensor).replace(/^\[search\]/m, (table) => [...lost, table].join('\n'));
  return (header + body).replaceAll('\n', before.text.includes('\r\n') ? '\r\n' : '\n');
}

/** Moves a weapon's deprecated lobe into a sensor file of its own. */
export function moveLobe({ code, path }: Diagnostic, document: Document, view: ProjectView): FixPlan | undefined {
  if (code !== 'weapon/deprecated-lobe' || !isOf(weaponDef, document)) return undefined;
  const table = path[0] === 'guidance' ? 'guidance' : 'seeker';
  const { value, has } = subjectOf<Weapon>(document);
  const { weapon, [table]: homing } = value;
  const isValid = (['sensor_id', 'fov_deg', 'acquisition_nm'] as const).every(
    (key) => homing?.[key] !== undefined || !has([table, key]),
  );
  if (!homing?.type || !weapon?.id || !isValid || topFolder(document.path) !== DEF_FOLDERS.weapon) return undefined;

  const type = homing.fov_deg || homing.acquisition_nm ? SENSED[homing.type] : undefined;
  const nameAt = (count: number) => {
    const suffix = `_seeker${count > 1 ? count : ''}`;
    return { id: weapon.id + suffix, file: `${DEF_FOLDERS.sensor}/${foldCase(stemOf(document.path))}${suffix}.toml` };
  };
  let count = 1;
  while (view.find(nameAt(count).file) || view.isDefined('sensor', nameAt(count).id)) count++;
  const { id, file } = nameAt(count);

  const recipe = (draft: unknown): void => {
    const edited = (draft as Weapon)[table] as Homing;
    delete edited.fov_deg;
    delete edited.acquisition_nm;
    if (type) edited.sensor_id = id;
  };
  if (!type) return { title: 'Delete the lobe, which the game does not use', safe: true, recipe };
  const sensor = sensorForLobe({ id, name: `${weapon.name ?? stemOf(document.path)} seeker`, type }, homing);
  const elsewhere = () => [
    { file, edits: [{ start: 0, end: 0, text: sensorText(sensor, document, document.edit(recipe)) }] },
  ];
  return { title: `Move the lobe into ${file}`, safe: true, recipe, elsewhere };
}
