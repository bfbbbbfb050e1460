import { valueAt } from '@fl/core';
import type { Reporter, Subject } from '@fl/core/format';
import type { Code as SharedCode } from '@fl/fighters-common/codes';
import { checkDefId } from '@fl/fighters-common/internal';
import type { Code } from './codes';
import type { Sensor } from './schema';

type Rule = (subject: Subject<Sensor>, report: Reporter<Code | SharedCode, Sensor>) => void;

const REJECTED = 'The game does not load this sensor.';
const ANGLES = ['az_half_angle_deg', 'el_half_angle_deg'] as const;

const checkLobes: Rule = ({ value, has }, report) => {
  const isDirectional = value.sensor && (value.sensor.omnidirectional === false || !has(['sensor', 'omnidirectional']));
  for (const name of ['search', 'track'] as const) {
    const lobe = value[name];
    if (!lobe) continue;
    for (const angle of ANGLES.filter((key) => isDirectional && !has([name, key]))) {
      const hint = `Add ${angle}, or set omnidirectional = true in [sensor].`;
      report.error('sensor/missing-angle', [name, angle], `[${name}] has no ${angle}. ${REJECTED}`, { hint });
    }
    const { min_range_nm: least = 0, max_range_nm: most } = lobe;
    if (most !== undefined && Math.fround(least) >= Math.fround(most)) {
      const message = `In [${name}], the minimum range (${least} nm) is not below the maximum range (${most} nm). ${REJECTED}`;
      report.error('sensor/blind-lobe', [name, 'min_range_nm'], message, {
        hint: 'Set min_range_nm to less than max_range_nm.',
      });
    }
  }
};

const checkEccm: Rule = ({ document, value: { sensor }, has }, report) => {
  const stray = valueAt(document.value, ['eccm']);
  if (stray !== undefined) {
    const recipe = (draft: Sensor): void => {
      draft.sensor.eccm = Number(stray);
      Reflect.deleteProperty(draft, 'eccm');
    };
    const canMove = sensor && !has(['sensor', 'eccm']) && typeof stray === 'number' && stray >= 0 && stray <= 1;
    report.error('sensor/stray-eccm', { path: ['eccm'], key: true }, `eccm is not inside any table. ${REJECTED}`, {
      hint: 'Move it below the [sensor] header and above [search].',
      fix: canMove ? { title: 'Move eccm into [sensor]', safe: true, recipe } : undefined,
    });
  }
  if (sensor?.eccm && sensor.type && (sensor.type !== 'radar' || !has(['track']))) {
    const message = 'eccm has no effect here. Jamming only affects a radar that has a [track] lobe.';
    report.warning('sensor/inert-eccm', ['sensor', 'eccm'], message, { hint: 'Delete eccm.' });
  }
};

const checkEmitter: Rule = ({ value: { sensor, track }, has }, report) => {
  if (!sensor?.type) return;
  const isActive = sensor.type === 'radar' || sensor.type === 'laser';
  if (!isActive && sensor.emitter) {
    const message = `A sensor of type ${sensor.type} is normally passive, but this one emits, so it will set off warning receivers.`;
    report.warning('sensor/passive-emitter', ['sensor', 'emitter'], message, { hint: 'Set emitter = false.' });
  }
  const isSilent = sensor.emitter === false || !has(['sensor', 'emitter']);
  if (isActive && track && isSilent && sensor.role !== 'seeker') {
    const hint = 'Set emitter = true. If the sensor follows the beam of another radar, set role = "seeker" instead.';
    report.warning(
      'sensor/cannot-lock',
      ['track'],
      `This ${sensor.type} does not emit, so it can never lock on to a target.`,
      {
        hint,
      },
    );
  }
};

const checkSearch: Rule = ({ value: { sensor, search } }, report) => {
  const farthest = sensor?.type === 'visual' ? 25 : 400;
  if ((search?.max_range_nm ?? 0) > farthest) {
    const message = `The search range of ${search?.max_range_nm} nm is unrealistic. Real sensors of this type reach less than ${farthest} nm.`;
    report.warning('sensor/implausible', ['search', 'max_range_nm'], message, {
      hint: 'Check that the value is in nautical miles.',
    });
  }
  if ((search?.pod ?? 1) < 0.001) {
    const message = `With a pod of ${search?.pod}, the sensor takes minutes to detect a target in plain view.`;
    report.warning('sensor/implausible', ['search', 'pod'], message, {
      hint: 'Raise pod. It is the chance of detection (0 to 1) in each check, and there are ten checks per second.',
    });
  }
};

const checkTrack: Rule = ({ value: { search, track }, has }, report) => {
  if (!track) return;
  for (const key of [...ANGLES, 'max_range_nm'] as const) {
    if ((track[key] ?? 0) <= (search?.[key] ?? Number.POSITIVE_INFINITY)) continue;
    const message = `track.${key} (${track[key]}) is greater than search.${key} (${search?.[key]}), so the track lobe covers space where the sensor cannot find targets.`;
    report.warning('sensor/track-beyond-search', ['track', key], message, {
      hint: 'Keep the track lobe inside the search lobe.',
    });
  }
  if ((track.pod ?? 1) < (search?.pod ?? 0)) {
    const message = `track.pod (${track.pod}) is lower than search.pod (${search?.pod}), so locking on to a target is harder than finding it.`;
    report.warning('sensor/weak-track', ['track', 'pod'], message, {
      hint: 'Check that the two values are not swapped.',
    });
  }
  if (track.lock_hold_s === 0 || !has(['track', 'lock_hold_s'])) {
    const hint = 'Set lock_hold_s to 1 second or more.';
    report.warning(
      'sensor/no-lock-hold',
      ['track', 'lock_hold_s'],
      'lock_hold_s is missing or 0, so the lock drops as soon as the target is lost.',
      { hint },
    );
  }
};

export const check: Rule = (subject, report) => {
  checkDefId(subject.value.sensor?.id, ['sensor', 'id'], report);
  for (const rule of [checkLobes, checkEccm, checkEmitter, checkSearch, checkTrack]) rule(subject, report);
};
