import type { Struct } from '../container/struct';
import type { Action, ActionUse, Curve, Keyframe, Named } from '../types';
import type { Context } from './context';

const INTERPOLATIONS = 'CONSTANT LINEAR BEZIER BACK BOUNCE CIRC CUBIC ELASTIC EXPO QUAD QUART QUINT SINE'.split(' ');
const CURVE_MODIFIERS = 'NULL GENERATOR FNGENERATOR ENVELOPE CYCLES NOISE FILTER PYTHON LIMITS STEPPED'.split(' ');
const CURVE_MUTED = 1 << 4;
const MANUAL_RANGE = 1 << 12;

function readKeys(curve: Struct): Keyframe[] {
  const count = curve.number('totvert');
  if (curve.address('bezt') === 0n) {
    // A baked curve has bare samples.
    return curve.array('fpt', count).map((sample) => {
      const [frame = 0, value = 0] = sample.numbers('vec', 2);
      return { frame, value, interpolation: 'LINEAR', left: [frame, value], right: [frame, value] };
    });
  }
  return curve.array('bezt', count).map((key) => {
    const points = key.numbers('vec', 9);
    const [frame = 0, value = 0] = points.slice(3);
    const interpolation = INTERPOLATIONS[key.number('ipo')] ?? 'UNKNOWN';
    return { frame, value, interpolation, left: points.slice(0, 2), right: points.slice(6, 8) };
  });
}

function readCurve(curve: Struct, slot: number): Curve {
  return {
    path: curve.text('rna_path'),
    index: curve.number('array_index'),
    slot,
    muted: (curve.number('flag') & CURVE_MUTED) !== 0,
    extrapolation: curve.number('extend') === 0 ? 'CONSTANT' : 'LINEAR',
    modifiers: curve.list('modifiers', 'FModifier').map((item) => CURVE_MODIFIERS[item.number('type')] ?? 'UNKNOWN'),
    keys: readKeys(curve),
  };
}

export function readAction(action: Struct): Omit<Action, keyof Named> {
  const strips = action.has('strip_keyframe_data_array') ? action.pointed('strip_keyframe_data_array') : [];
  const slotted = strips
    .flatMap((strip) => strip.pointed('channelbag_array'))
    .flatMap((bag) => bag.pointed('fcurve_array').map((curve) => readCurve(curve, bag.number('slot_handle'))));
  const hasRange = action.has('frame_start') && (action.number('flag') & MANUAL_RANGE) !== 0;
  return {
    frameRange: hasRange ? [action.number('frame_start'), action.number('frame_end')] : null,
    // Beside slots, `curves` is a copy of the first slot's, for older versions to read.
    curves: strips.length > 0 ? slotted : action.list('curves', 'FCurve').map((curve) => readCurve(curve, 0)),
  };
}

/** The actions and drivers of anything that can be animated. */
export function readAnimation(
  owner: Struct | undefined,
  context: Context,
): { actions: ActionUse[]; drivers: string[] } {
  const data = owner?.follow('adt');
  if (!data) return { actions: [], drivers: [] };
  const useOf = (user: Struct, field: string, slotField: string): ActionUse[] => {
    const action = context.link(user, field);
    return action === null ? [] : [{ action, slot: user.has(slotField) ? user.number(slotField) : 0 }];
  };
  const strips = data.list('nla_tracks', 'NlaTrack').flatMap((track) => track.list('strips', 'NlaStrip'));
  // The list grows as meta strips give up their members; the file's budget ends one that contains itself.
  for (const strip of strips) for (const member of strip.list('strips', 'NlaStrip')) strips.push(member);
  return {
    actions: [
      ...useOf(data, 'action', 'slot_handle'),
      ...strips.flatMap((strip) => useOf(strip, 'act', 'action_slot_handle')),
    ],
    drivers: data.list('drivers', 'FCurve').map((curve) => curve.text('rna_path')),
  };
}
