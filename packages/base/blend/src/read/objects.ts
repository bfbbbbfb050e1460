import type { Struct } from '../container/struct';
import { basisMatrix, fromColumns } from '../matrix';
import type { BlendObject, Matrix, Named, PoseBone, Transform } from '../types';
import { readAnimation } from './actions';
import type { Context } from './context';

const OBJECT_TYPES: Readonly<Record<number, string>> = {
  0: 'EMPTY',
  1: 'MESH',
  2: 'CURVE',
  3: 'SURFACE',
  4: 'FONT',
  5: 'META',
  10: 'LIGHT',
  11: 'CAMERA',
  12: 'SPEAKER',
  13: 'LIGHT_PROBE',
  22: 'LATTICE',
  25: 'ARMATURE',
  26: 'GPENCIL',
  27: 'CURVES',
  28: 'POINTCLOUD',
  29: 'VOLUME',
  30: 'GREASEPENCIL',
};
const PARENT_TYPES: Readonly<Record<number, string>> = { 4: 'ARMATURE', 5: 'VERTEX', 6: 'VERTEX_3', 7: 'BONE' };
/** By `rotmode` plus one. */
const ROTATION_MODES = ['AXIS_ANGLE', 'QUATERNION', 'XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'];
const HIDDEN_IN_RENDER = 4;
const MODIFIER_IN_RENDER = 2;
const INSTANCES_COLLECTION = 1 << 8;

type TransformFields = [location: string, euler: string, quaternion: string, axisAngle: string, scale: string];

function readTransform(struct: Struct, [location, euler, quaternion, turn, scale]: TransformFields): Transform {
  return {
    location: struct.numbers(location, 3),
    rotationMode: ROTATION_MODES[struct.number('rotmode') + 1] ?? 'XYZ',
    rotationEuler: struct.numbers(euler, 3),
    rotationQuaternion: struct.numbers(quaternion, 4),
    rotationAxisAngle: [struct.number(`${turn}Angle`), ...struct.numbers(`${turn}Axis`, 3)],
    scale: struct.numbers(scale, 3),
  };
}

/** Rounds as Blender would store it, which also hides how engines differ in the last bits of a sine. */
export function toSingle(matrix: Matrix): Matrix {
  return matrix.map((row) => row.map(Math.fround));
}

function names(holder: Struct, list: string, type: string): string[] {
  return holder.list(list, type).map((item) => item.text('name'));
}

function readPoseBone(channel: Struct): PoseBone {
  return {
    name: channel.text('name'),
    ...readTransform(channel, ['loc', 'eul', 'quat', 'rot', 'size']),
    matrixChannel: fromColumns(channel.numbers('chan_mat', 16)),
    matrixArmature: fromColumns(channel.numbers('pose_mat', 16)),
    constraints: names(channel, 'constraints', 'bConstraint'),
  };
}

function readModifier(modifier: Struct, context: Context): BlendObject['modifiers'][number] {
  const specific = modifier.asDeclared();
  const words = specific.layout.name.replace(/ModifierData$/, '');
  return {
    name: modifier.text('name'),
    type: words.replace(/([a-z])([A-Z])/g, '$1_$2').toUpperCase(),
    enabled: (modifier.number('mode') & MODIFIER_IN_RENDER) !== 0,
    object: specific.has('object') ? context.link(specific, 'object') : null,
  };
}

/** Slots that are linked to the data get their material, and the world matrix its parents, in `linkObjects`. */
function readSlots(object: Struct, context: Context): BlendObject['materialSlots'] {
  const count = object.number('totcol');
  const isOwn = object.payload('matbits', count);
  return object
    .addresses('mat', count)
    .map((address, slot) =>
      isOwn[slot] ? { link: 'OBJECT', material: context.nameAt(address) } : { link: 'DATA', material: null },
    );
}

export function readObject(object: Struct, context: Context): Omit<BlendObject, keyof Named> {
  const transform = readTransform(object, ['loc', 'rot', 'quat', 'rot', 'size']);
  const delta = readTransform(object, ['dloc', 'drot', 'dquat', 'drot', 'dscale']);
  const matrixBasis = toSingle(basisMatrix(transform, delta));
  const mesh = context.openLink(object, 'data', 'ME', 'Mesh');
  // Vertex groups moved from the object to the mesh in Blender 3.0.
  const [holder, groups] = mesh?.has('vertex_group_names') ? [mesh, 'vertex_group_names'] : [object, 'defbase'];
  const instances = (object.number('transflag') & INSTANCES_COLLECTION) !== 0;
  return {
    type: OBJECT_TYPES[object.number('type')] ?? 'UNKNOWN',
    data: context.link(object, 'data'),
    parent: context.link(object, 'parent'),
    parentType: PARENT_TYPES[object.number('partype') & 15] ?? 'OBJECT',
    parentBone: object.text('parsubstr'),
    ...transform,
    delta,
    matrixBasis,
    matrixParentInverse: fromColumns(object.numbers('parentinv', 16)),
    matrixWorld: matrixBasis,
    hideRender: (object.number('restrictflag') & HIDDEN_IN_RENDER) !== 0,
    materialSlots: readSlots(object, context),
    vertexGroups: mesh ? names(holder, groups, 'bDeformGroup') : [],
    modifiers: object.list('modifiers', 'ModifierData').map((modifier) => readModifier(modifier, context)),
    constraints: names(object, 'constraints', 'bConstraint'),
    instanceCollection: instances ? context.link(object, 'dup_group') : null,
    ...readAnimation(object, context),
    pose: object.follow('pose')?.list('chanbase', 'bPoseChannel').map(readPoseBone) ?? [],
  };
}
