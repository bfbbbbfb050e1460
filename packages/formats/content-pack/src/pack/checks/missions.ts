import { template } from '@fl/campaign';
import { type Format, type Frozen, type Path, type ProjectView, valueAt } from '@fl/core';
import { foldCase, nearest, type Reporter, type Sound, show } from '@fl/core/format';
import { counted } from '@fl/core/internal';
import { type Entity, entityDef } from '@fl/entity-def';
import { isBuiltinId } from '@fl/fighters-common';
import { type Mission, mission } from '@fl/mission';
import type { Code } from '../../codes';
import { validDefinition } from '../lookup';
import { checkOf, type Rules } from './check';

/** An object of a mission, beside the entity that it is one of. */
interface Spawn {
  object: Sound<Mission['objects'][number]>;
  path: Path;
  entity: Frozen<Entity>;
}

type Report = Reporter<Code, Mission>;

/** In a template, a placeholder may appear instead of a list. */
function itemsOf<T>(list: readonly T[] | undefined): Iterable<[number, T]> {
  return Array.isArray(list) ? list.entries() : [];
}

function checkLoadout({ object, path, entity }: Spawn, view: ProjectView, report: Report): void {
  const {
    hardpoints = [],
    entity: { id },
  } = entity;
  const exists = (weapon: string) => isBuiltinId(weapon) || view.definitions('weapon', weapon).length > 0;
  const isExact = (weapon: string) => view.definitions('weapon', weapon).some(({ name }) => name === weapon);
  // An id in the wrong case has its own diagnostic.
  const mayMean = (a: string, b: string) => a === b || (foldCase(a) === foldCase(b) && !(isExact(a) && isExact(b)));
  for (const [index, store] of itemsOf(object.loadout)) {
    // Anything that is not a weapon either empties the station or is reported as an unresolved reference.
    if (typeof store !== 'string' || !exists(store)) continue;
    const station = hardpoints[index];
    const where = [...path, 'loadout', index];
    if (!station) {
      const message = `This is store number ${index + 1}, but ${id} has only ${counted(hardpoints.length, 'hardpoint')}, so the game drops it.`;
      report.error('pack/store-not-allowed', where, message, {
        hint: 'Remove it. A loadout has one item for each hardpoint, in order.',
      });
    } else if (station.allowed.every((allowed) => exists(allowed) && !mayMean(allowed, store))) {
      const message = `Hardpoint ${station.slot} of ${id} does not allow ${show(store)}, so the game drops it.`;
      report.error('pack/store-not-allowed', where, message, {
        hint: `Use one of ${station.allowed.join(', ')}, or write "~" to leave the hardpoint empty.`,
      });
    }
  }
}

function checkCrew({ object, path, entity }: Spawn, report: Report): void {
  const {
    crew = [],
    entity: { id },
  } = entity;
  if (object.crew && crew.length === 0) {
    report.error(
      'pack/missing-seat',
      [...path, 'crew'],
      `${id} has no [[crew]] seats, so the game's validator rejects these crew settings.`,
      {
        hint: 'Delete crew, or add seats to the entity.',
      },
    );
    return;
  }
  const roles = crew.map(({ role }) => role);
  const hint = `Use one of the entity's seats: ${roles.map((role, index) => `${index} (${role})`).join(', ')}.`;
  for (const [index, change] of itemsOf(object.crew?.seats)) {
    const where = [...path, 'crew', 'seats', index];
    if (change?.seat !== undefined && change.seat >= crew.length) {
      report.error(
        'pack/missing-seat',
        [...where, 'seat'],
        `${id} has no seat ${change.seat}, so the game's validator rejects the mission.`,
        { hint },
      );
    } else if (change?.role !== undefined && !roles.includes(change.role)) {
      report.error(
        'pack/missing-seat',
        [...where, 'role'],
        `${id} has no seat with the role ${show(change.role)}, so the game's validator rejects the mission.`,
        {
          hint,
          suggestion: nearest(change.role, roles),
        },
      );
    }
  }
}

const checkSpawns: Rules<Mission> = ({ value }, view, report) => {
  for (const [index, object] of itemsOf(value.objects)) {
    const document = validDefinition(view, entityDef, 'entity', object?.type);
    if (!object || !document?.ok) continue;
    const spawn = { object, path: ['objects', index], entity: document.value };
    checkLoadout(spawn, view, report);
    checkCrew(spawn, report);
  }
};

const checkPlayerSlot: Rules<Mission> = ({ value: { objects }, document }, _, report) => {
  const isNoSlot = (index: number) => objects?.[index] && !valueAt(document.value, ['objects', index, 'player']);
  if (!objects || document.unread.length > 0 || ![...objects.keys()].every(isNoSlot)) return;
  report.warning(
    'pack/no-player-slot',
    ['objects'],
    'No object is a player slot, so the mission has no aircraft for a player.',
    {
      hint: 'Add player: true to the aircraft that the player flies.',
    },
  );
};

export const checkMission = checkOf(mission, (subject, view, report) => {
  checkSpawns(subject, view, report);
  checkPlayerSlot(subject, view, report);
});

/** Checks a template's loadouts and crews, which every sortie inherits. */
export const checkTemplateSpawns = checkOf(template as Format as Format<Mission>, checkSpawns);
