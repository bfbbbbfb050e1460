import { show } from '@fl/core/format';
import { ReadError } from '../container/read-error';
import type { Struct } from '../container/struct';
import { fromColumns } from '../matrix';
import type { Armature, Bone, Named } from '../types';
import type { Context } from './context';

const Flag = {
  connected: 1 << 4,
  ownRotation: 1 << 9,
  noDeform: 1 << 12,
  noLocalLocation: 1 << 22,
  relativeParenting: 1 << 23,
};

function readBone(bone: Struct, parent: string | null, context: Context): Bone {
  const name = bone.text('name');
  const flag = bone.number('flag');
  const label = `bone ${show(name)} of armature ${show(context.nameOf(bone.owner))}`;
  const inheritsScale = !bone.has('inherit_scale_mode') || bone.number('inherit_scale_mode') === 0;
  const fields = {
    parent,
    head: bone.numbers('arm_head', 3),
    tail: bone.numbers('arm_tail', 3),
    length: bone.number('length'),
    matrixArmature: fromColumns(bone.numbers('arm_mat', 16)),
    deforms: (flag & Flag.noDeform) === 0,
    connected: (flag & Flag.connected) !== 0,
    relativeParenting: (flag & Flag.relativeParenting) !== 0,
    inheritsFully: inheritsScale && (flag & (Flag.ownRotation | Flag.noLocalLocation)) === 0,
  };
  return context.named(name, { label, struct: bone, field: 'prop' }, fields);
}

export function readArmature(armature: Struct, context: Context): Omit<Armature, keyof Named> {
  const bones = new Map<number, Bone>();
  const pending: [bone: Struct, parent: string | null][] = [];
  const queue = (holder: Struct, list: string, parent: string | null): void => {
    for (const bone of holder.list(list, 'Bone').reverse()) pending.push([bone, parent]);
  };
  queue(armature, 'bonebase', null);
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [struct, parent] = next;
    if (bones.has(struct.start)) throw new ReadError('one of its bones is its own ancestor');
    const bone = readBone(struct, parent, context);
    bones.set(struct.start, bone);
    queue(struct, 'childbase', bone.name);
  }
  return { bones: [...bones.values()] };
}
