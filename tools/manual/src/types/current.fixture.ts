// What the types allow, and what they must still refuse.
import { clone, type Document, documentAt, editDeep, hasFormat, type Project } from '@fl/core';
import { type Filled, list, number, optional, record } from '@fl/core/schema';
import * as enigma from '@fl/enigma-mission';
import { fromWorld } from '@fl/fighters-common/sphere';
import type { Mission } from '@fl/mission';
import { addHole, addSector, moveObject, parse, resolve, splitWall } from '@fl/tfem';
import type { Workspace } from '@fl/toolkit';
import { resolve as resolveWeapon, weaponDef } from '@fl/weapon-def';

declare const project: Project;
declare const workspace: Workspace;
declare const mission: Mission;
const doc = parse('');
const seen = resolve(doc);

export const gravity: number = seen.Sectors[1].Physics.Gravity;
export const mass: number = resolveWeapon(weaponDef.parse('')).load.weight_kg;
// @ts-expect-error It has no default.
export const comment: string = seen.Sectors[1].Comment;
// @ts-expect-error Nor has this block.
export const hinge: number = seen.Sectors[1].Floor.Slope.Wall;

const balloon = record('', { bags: optional(list('', record('', { mass: optional(number(''), 1) })), []) });
export const bagMass = (filled: Filled<typeof balloon>): number => filled.bags[0].mass;

editDeep(doc, (map) => {
  const [sector] = map.Sectors;
  const { Physics } = sector.Objects[0];
  sector.Physics.Gravity = -30;
  Physics.Position = [1, 2, 3];
  map.Sectors.push({ Name: 'new' }, clone(sector));
  sector.Walls = sector.Walls.filter((wall) => wall.TextureMid.Index !== 0);
  delete sector.Name;
  moveObject(map, [0, 0], Physics.Position);
  splitWall(map, [0, 0], sector.Vertices[0]);
  addHole(map, 0, sector.Vertices);
  // @ts-expect-error A scalar is there only if the file has it.
  sector.Physics.Friction *= 2;
  // @ts-expect-error A name is not a number.
  map.Sectors.push({ Name: 1 });
});

if (doc.ok) {
  const { Header, Sectors: [model] = [] } = doc.value;
  clone(Header).Palettes?.push('SECBASE.PAL');
  doc.edit((map) => addSector(map, model.Vertices ?? [], { sector: { Floor: model.Floor } }), { round: 3 });
}
fromWorld(mission.objects[0].pos);

for (const owner of [project, workspace]) {
  documentAt(owner, 'weapons/dart.toml', weaponDef).edit(({ load }) => {
    load.weight_lb *= 1.1;
    // @ts-expect-error A weight is not text.
    load.weight_lb = 'heavy';
  });
}
for (const document of project.documents.values()) {
  if (hasFormat(document, weaponDef)) document.edit(({ load }) => load.weight_lb++);
  else document satisfies Document;
}

const ships = [{ type: 'bomber' }] as const;
enigma.stringify({ taskGroups: [{ id: 1, description: '', side: 'enemy', ships }] });
enigma.missionIndex.stringify({ packages: [{ id: 1, name: 'Patrols' }] });
// @ts-expect-error Nothing implies a ship's type.
enigma.stringify({ taskGroups: [{ id: 1, description: '', side: 'enemy', ships: [{}] }] });
enigma.parse('').edit(({ taskGroups: [group], objectives }: enigma.MissionDraft) => {
  group.ships.push({ type: 'bomber' });
  group.orders.push({ order: 'hold', timer: 60 });
  objectives[0].members.push({ taskGroup: 2, ratio: { heading: 0, distance: 100 } });
  group.ships[0].health -= 10;
  // @ts-expect-error There is no such order.
  group.orders.push({ order: 'dance' });
});
