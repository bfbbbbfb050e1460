import type { Matrix } from '@fl/blend';
import { findNamed } from '@fl/blend/authoring';
import { compose, decompose, IDENTITY, invert, multiply, translation } from '@fl/blend/internal';
import type { Frozen } from '@fl/core';
import type { EntityGraph, ObjectPart } from './entity-graph';
import type { Part } from './part';

/** The bone that an object is parented to. */
export function parentBoneOf(graph: EntityGraph, { data }: ObjectPart): Part<'bone'> | undefined {
  return data.parentType === 'BONE' ? findNamed(graph.bonesOf(graph.object(data.parent)), data.parentBone) : undefined;
}

/** An object's transform in the space of its parent object or bone, with the parent inverse folded in. */
export function localMatrix(graph: EntityGraph, object: ObjectPart, basis = object.data.matrixBasis): Frozen<Matrix> {
  if (object.data.parent === null) return basis;
  const own = multiply(object.data.matrixParentInverse, basis);
  const bone = parentBoneOf(graph, object)?.data;
  if (!bone) return own;
  // A bone's space starts at its head, but Blender hangs children from its tail.
  return multiply(bone.relativeParenting ? invert(bone.matrixArmature) : translation([0, bone.length, 0]), own);
}

/** A bone's rest transform in the space of its parent bone, or of its armature. */
export function restMatrix(bones: readonly Part<'bone'>[], { data }: Part<'bone'>): Frozen<Matrix> {
  const parent = findNamed(bones, data.parent);
  return parent ? multiply(invert(parent.data.matrixArmature), data.matrixArmature) : data.matrixArmature;
}

/** Where an object is with every bone at rest. */
export function restWorldMatrix(graph: EntityGraph, object: ObjectPart): Frozen<Matrix> {
  let world: Frozen<Matrix> = IDENTITY;
  for (let link: ObjectPart | undefined = object; link; link = graph.object(link.data.parent)) {
    world = multiply(parentBoneOf(graph, link)?.data.matrixArmature ?? IDENTITY, localMatrix(graph, link), world);
  }
  return world;
}

export function isFiniteMatrix(matrix: Frozen<Matrix>): boolean {
  return matrix.flat().every((cell) => Number.isFinite(Math.fround(cell)));
}

const SHEAR_TOLERANCE = 1e-3;

/** Whether position, rotation and scale fall short of saying what a matrix does. */
export function isSheared(matrix: Frozen<Matrix>): boolean {
  const parts = decompose(matrix);
  const tolerance = SHEAR_TOLERANCE * Math.max(...parts.scale.map(Math.abs));
  const cells = matrix.flat();
  return compose(parts)
    .flat()
    .some((cell, index) => Math.abs(cell - (cells[index] ?? 0)) > tolerance);
}
