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
      const message = `[${name}] is blind within ${least} nm and sees only to ${most} nm. ${REJECTED}`;
      report.error('sensor/blind-lobe', [name, 'min_range_nm'], message, {
        hint: 'min_range_nm must be below max_range_nm.',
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
    report.error('sensor/stray-eccm', { path: ['eccm'], key: true }, `eccm is outside every table. ${REJECTED}`, {
      hint: 'It belongs in [sensor]: below that header and above [search].',
      fix: canMove ? { title: 'Move eccm into [sensor]', safe: true, recipe } : undefined,
    });
  }
  if (sensor?.eccm && sensor.type && (sensor.type !== 'radar' || !has(['track']))) {
    const message = 'eccm has no effect: only a radar with a [track] lobe is jammed.';
    report.warning('sensor/inert-eccm', ['sensor', 'eccm'], message, { hint: 'Delete it.' });
  }
};

const checkEmitter: Rule = ({ value: { sensor, track }, has }, report) => {
  if (!sensor?.type) return;
  const isActive = sensor.type === 'radar' || sensor.type === 'laser';
  if (!isActive && sensor.emitter) {
    const message = `A sensor of type ${sensor.type} is passive, but this one will set off warning receivers.`;
    report.warning('sensor/passive-emitter', ['sensor', 'emitter'], message, { hint: 'Set emitter = false.' });
  }
  const isSilent = sensor.emitter === false || !has(['sensor', 'emitter']);
  if (isActive && track && isSilent && sensor.role !== 'seeker') {
    const hint = 'Set emitter = true, or role = "seeker" if it rides another radar\'s beam.';
    report.warning('sensor/cannot-lock', ['track'], `A ${sensor.type} that does not emit can never take a lock.`, {
      hint,
    });
  }
};

const checkSearch: Rule = ({ value: { sensor, search } }, report) => {
  const farthest = sensor?.type === 'visual' ? 25 : 400;
  if ((search?.max_range_nm ?? 0) > farthest) {
    const message = `It searches to ${search?.max_range_nm} nm; real sensors of its kind stay below ${farthest} nm.`;
    report.warning('sensor/implausible', ['search', 'max_range_nm'], message, {
      hint: 'Check that the figure is in nautical miles.',
    });
  }
  if ((search?.pod ?? 1) < 0.001) {
    const message = `With a pod of ${search?.pod} it takes minutes to notice a target in plain view.`;
    report.warning('sensor/implausible', ['search', 'pod'], message, {
      hint: 'pod is a fraction for each check, ten times a second.',
    });
  }
};

const checkTrack: Rule = ({ value: { search, track }, has }, report) => {
  if (!track) return;
  for (const key of [...ANGLES, 'max_range_nm'] as const) {
    if ((track[key] ?? 0) <= (search?.[key] ?? Number.POSITIVE_INFINITY)) continue;
    const message = `track.${key} is ${track[key]}, beyond the ${search?.[key]} at which [search] can find a target.`;
    report.warning('sensor/track-beyond-search', ['track', key], message, {
      hint: 'Keep the track lobe inside the search lobe.',
    });
  }
  if ((track.pod ?? 1) < (search?.pod ?? 0)) {
    const message = `track.pod is ${track.pod}, so locking a known target is less likely than finding it, at ${search?.pod}.`;
    report.warning('sensor/weak-track', ['track', 'pod'], message, { hint: 'Check that the two are not swapped.' });
  }
  if (track.lock_hold_s === 0 || !has(['track', 'lock_hold_s'])) {
    const hint = 'Set lock_hold_s to a second or more.';
    report.warning(
      'sensor/no-lock-hold',
      ['track', 'lock_hold_s'],
      'A lock will drop the instant that the target is lost.',
      { hint },
    );
  }
};

export const check: Rule = (subject, report) => {
  checkDefId(subject.value.sensor?.id, ['sensor', 'id'], report);
  for (const rule of [checkLobes, checkEccm, checkEmitter, checkSearch, checkTrack]) rule(subject, report);
};
