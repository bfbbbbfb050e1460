import type { Blend, Named, Properties } from '@fl/blend';
import { headers, properties } from '@fl/blend/arbitraries';
import { setKey } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import type { Generators } from '@fl/testing';
import fc from 'fast-check';
import { CONTRACT, type Noun, PREFIX } from './contract';
import { exampleShip } from './example-ship';
import { aetheriaEntity as format } from './format';

const PARTS: Readonly<Record<Noun, (file: Blend) => Named[]>> = {
  collection: (file) => file.collections,
  object: (file) => file.objects,
  bone: (file) => file.armatures.flatMap(({ bones }) => bones),
  material: (file) => file.materials,
  image: (file) => file.images,
  action: (file) => file.actions,
};

/** Sets a key of the contract on one part, or removes it. */
interface Change {
  noun: Noun;
  part: number;
  key: string;
  value: Properties[string] | undefined;
}

const strays = fc.oneof(
  fc.constantFrom(undefined, true, false, 0, 1, 2, -1, 0.5, '', 'hull', 'door', 'Tube 0', '../up', '{}'),
  properties,
);

const changes: fc.Arbitrary<Change[]> = fc.array(
  fc.oneof(
    ...(Object.keys(CONTRACT) as Noun[]).flatMap((noun) =>
      Object.entries<Field>(CONTRACT[noun]).map(([key, { options }]) =>
        fc.record({
          noun: fc.constant(noun),
          part: fc.nat(),
          key: fc.constant(key),
          value: options ? fc.oneof(fc.constantFrom(...options), strays) : strays,
        }),
      ),
    ),
  ),
  { maxLength: 4 },
);

function applyAll(file: Blend, list: readonly Change[]): Blend {
  for (const { noun, part, key, value } of list) {
    const parts = PARTS[noun](file);
    setKey(parts[part % parts.length]?.properties ?? {}, PREFIX + key, value);
  }
  return file;
}

const ships = new Map<string, Uint8Array>();

function changedShip(header: string, list: readonly Change[]): [plain: Uint8Array, value: Blend] {
  const plain = ships.get(header) ?? exampleShip((_, ship) => Object.assign(ship, { header }));
  ships.set(header, plain);
  return [plain, applyAll(structuredClone(format.parse(plain).value) as Blend, list)];
}

/** One small ship with a few of its properties changed, which may or may not break a rule. */
export const values: fc.Arbitrary<Blend> = changes.map((list) => changedShip('BLENDER-v403', list)[1]);

/** Files of such ships, in every form of the container. */
export const layouts: fc.Arbitrary<Uint8Array> = fc.tuple(headers, changes).map(([header, list]) => {
  const [plain, value] = changedShip(header, list);
  return format.parse(plain).update(value).bytes();
});

/** The generators of entities. fl writes no new one, so there is no `valid`. */
export const aetheriaEntity: Omit<Generators<Blend>, 'valid'> = { formatId: format.id, values, layouts };
