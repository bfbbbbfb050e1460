// A program written against the release 5d9b238. It must compile for ever, so add to it and change nothing.
import type { Document, Draft, Format, Frozen, Project } from '@fl/core';
import type { FormatWith } from '@fl/core/format';
import {
  type defineSchema,
  type Field,
  type Infer,
  list,
  map,
  number,
  optional,
  type Resolved,
  record,
} from '@fl/core/schema';
import { type LevelObjects, o } from '@fl/dark-forces';
import * as enigma from '@fl/enigma-mission';
import { type ResolvedEntity, resolve as resolveEntity } from '@fl/entity-def';
import { type FlightModel, resolve as resolveFlightModel, thrustToWeight } from '@fl/flight-model';
import { type ResolvedMission, relationship, resolve as resolveMission } from '@fl/mission';
import { type GameMode, gameMode } from '@fl/pack-config/game-mode';
import { detectionRange, resolve as resolveSensor } from '@fl/sensor-def';
import { addSector, moveObject, parse, type ResolvedMap, resolve, splitWall, type TfemMap, tfem } from '@fl/tfem';
import { payloadOf, type ResolvedWeapon, resolve as resolveWeapon, type Weapon, weaponDef } from '@fl/weapon-def';

declare function anyDocument<V>(): Document<V>;
declare const project: Project;

// The named types of resolved values still take a part of one, and what `resolve` gives.
const maps: ResolvedMap[] = [{}, { Sectors: [{ Physics: {} }] }, resolve(parse(''))];
delete maps[0].Sectors;
export const weapons: ResolvedWeapon[] = [{}, { load: { weight_kg: 1 } }, resolveWeapon(anyDocument())];
export const entities: ResolvedEntity[] = [{}, resolveEntity(anyDocument())];
export const missions: ResolvedMission[] = [{ sides: [], objects: [{}] }, resolveMission(anyDocument())];
export const models: Resolved<FlightModel>[] = [{}, resolveFlightModel(anyDocument())];
export const modes: Resolved<GameMode>[] = [{}, gameMode.resolve(anyDocument())];
export const patrols: enigma.ResolvedMission[] = [{}, enigma.resolve(anyDocument())];
export const objects: Frozen<LevelObjects> = o.resolve(anyDocument());
payloadOf([{}, resolveWeapon(anyDocument())]);
detectionRange(resolveSensor(anyDocument()));
thrustToWeight(resolveFlightModel(anyDocument()));
relationship(resolveMission(anyDocument()), 'a', 'b');

// Guards that are no longer needed are still allowed.
export const gravity: number = resolve(parse('')).Sectors?.[0]?.Physics?.Gravity ?? -60;
export const isMissing = resolveWeapon(anyDocument()).load?.rounds === undefined;

// A draft is as loose as the file.
const recipe = (draft: Draft<TfemMap>, factor = 2) => {
  draft.Sectors ??= [];
  draft.Sectors.push({}, { Physics: { Gravity: factor } });
  draft.Sectors[0].Floor = undefined;
  delete draft.Sectors[0].Physics;
  addSector(draft, [[0, 0] as const, [0, 8], [8, 8]], { sector: { Objects: [] }, wall: { Light: 1 } });
  splitWall(draft, [0, 0], [0, 4]);
  moveObject(draft, [0, 0], [1, 2, 3]);
};
export const edited: Document<TfemMap>[] = [parse('').edit(recipe), parse('').update({ Sectors: [{}] })];
declare const either: Document<TfemMap> | Document<Weapon>;
either.edit(() => {});
project.documents.get('a')?.edit((draft) => {
  (draft as Draft<Weapon>).load.weight_lb = 1;
});

// A format still stands where its released type is asked for.
export const formats: Format[] = [tfem, weaponDef, gameMode, enigma.enigmaMission, enigma.missionIndex];
export const typed: FormatWith<'stringify' | 'resolve', TfemMap, ResolvedMap> = tfem;
export const verb: (document: Document<Weapon>) => ResolvedWeapon = resolveWeapon;

// Every field of a mission that was read is there.
declare const patrol: enigma.Mission;
const [ship] = patrol.taskGroups[0].ships;
export const vehicle: 'boat' | 'plane' = ship.vehicle;
export const health: number = ship.health + patrol.taskGroups[0].orders[0].timer;
export const kind: 'taskGroup' | 'location' = patrol.taskGroups[0].orders[0].destinationType;
export const texts: string[] = [patrol].map(enigma.stringify);
for (const action of patrol.objectives[0].actions) if (action.type === 'objective') action.waypoint.heading += 1;

// Schemas, with type arguments and annotations.
declare const fallback: number | undefined;
let mass = optional(number('Mass.'), 1);
mass = optional(number('Mass.'));
mass = optional<number>(number('Mass.'), fallback);
const rows: Field<number[], false> = list<number>('Rows.', number(''));
const root = record('A balloon.', { mass, rows, named: map<number>('Named.', number('')) });
export const balloon: Infer<typeof root> = { rows: [], named: {} };
export const parts: ReturnType<ReturnType<typeof defineSchema<Infer<typeof root>>>['resolve']> = {};
export function wrap<T>(field: Field<T>, value?: T): Field<T[], true> {
  return optional(list('', optional(field, value)), []);
}
