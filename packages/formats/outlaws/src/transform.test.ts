import { transformMap } from '@fl/tfem';
import { expect, it } from 'vitest';
import { fromTfem, lvb, lvt, obt, toTfem, transformLevel } from './index';
import { codesOf, LVB, LVT, OBT } from './samples.fixture';

const ranch = { level: lvt.parse(LVT), objects: obt.parse(OBT) };

it('goes to TFEM and back as plain functions', () => {
  const there = toTfem(ranch);
  const back = fromTfem(there.map);
  expect([there.losses, back.losses]).toEqual([[], []]);
  expect([back.level.value, back.objects.value]).toEqual([ranch.level.value, ranch.objects.value]);
});

it('transforms a level as it does the same map', () => {
  const transform = { mirror: 'z', turn: 30, scale: { across: 2 }, move: { x: 5, up: 1 } };
  const { level, objects } = transformLevel(ranch, transform);
  const byMap = fromTfem(toTfem(ranch).map.edit((map) => void transformMap(map, transform)));
  const shapeOf = ({ value }) =>
    value.sectors.map(({ floorY, floorSlope, vertices, velocity, walls }) => [
      floorY,
      floorSlope,
      vertices,
      velocity,
      walls.map(({ id, v1, mirror, dualMirror }) => [id, v1, mirror, dualMirror]),
    ]);
  expect(shapeOf(level)).toEqual(shapeOf(byMap.level));
  expect(shapeOf(level)).not.toEqual(shapeOf(ranch.level));
  expect(objects.value).toEqual(byMap.objects.value);
  expect(codesOf(level)).toEqual([]);
});

it.each([[ranch.level], [lvb.parse(LVB)]])('gives the same bytes back after two mirrors', (level) => {
  const once = transformLevel({ level }, { mirror: 'x' });
  expect(once.level.value).not.toEqual(level.value);
  expect(Buffer.from(transformLevel(once, { mirror: 'x' }).level.bytes()).toString('latin1')).toBe(
    Buffer.from(level.bytes()).toString('latin1'),
  );
});

it('turns an LVB by any angle', () => {
  expect(
    codesOf(transformLevel({ level: lvb.parse(LVB) }, { turn: 33, scale: 1 / 3, move: { x: 20_000 } }).level),
  ).toEqual([]);
});
