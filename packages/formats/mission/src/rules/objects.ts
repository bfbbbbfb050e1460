import { type Path, valueAt } from '@fl/core';
import type { Sound } from '@fl/core/format';
import type { Mission } from '../schema';
import { checkAi } from './ai';
import { REJECTED, type Report, type Rule } from './rule';

type Crew = NonNullable<Sound<Mission['objects'][number]>['crew']>;

function checkCrew(crew: Crew, path: Path, isSet: (path: Path) => boolean, report: Report): void {
  const checkSkill = (skill: Crew['skill'], at: Path): void => {
    const [low = 0, high = 0] = typeof skill === 'object' ? skill : [];
    if (low > high)
      report.error(
        'mission/bad-crew',
        [...at, 'skill'],
        `The minimum skill (${low}) is greater than the maximum (${high}). ${REJECTED}`,
        {
          hint: 'Put the lower number first.',
        },
      );
  };
  checkSkill(crew.skill, path);
  for (const [index, seat] of crew.seats?.entries() ?? []) {
    const at = [...path, 'seats', index];
    checkSkill(seat?.skill, at);
    const hasNumber = isSet([...at, 'seat']);
    if (!seat || hasNumber !== isSet([...at, 'role'])) continue;
    const problem = hasNumber ? 'both a seat and a role' : 'neither a seat nor a role';
    report.error('mission/bad-crew', at, `This entry has ${problem}. ${REJECTED}`, {
      hint: 'Set either seat or role.',
    });
  }
}

export const checkObjects: Rule = ({ value, document, has }, report) => {
  const isSet = (path: Path): boolean => has(path) && valueAt(document.value, path) !== null;
  for (const [index, object] of value.objects?.entries() ?? []) {
    if (!object) continue;
    const at = (key: string): Path => ['objects', index, key];
    const ignored = (key: string, reason: string, hint: string): void =>
      report.warning('mission/no-effect', { path: at(key), key: true }, `${key} has no effect, because ${reason}.`, {
        hint,
      });

    for (const [given, other] of [
      ['lat', 'lon'],
      ['lon', 'lat'],
    ] as const) {
      if (object[given] === undefined || isSet(at(other))) continue;
      report.error('mission/half-a-place', at(given), `The object has ${given} but no ${other}. ${REJECTED}`, {
        hint: `Add ${other}, or remove ${given}.`,
      });
    }
    if (object.start === 'ground' && object.speed)
      ignored('speed', 'the object starts on the ground', 'Remove speed, or set start: air.');
    if (object.player) {
      for (const key of ['ai', 'route', 'crew'] as const) {
        if (object[key] !== undefined)
          ignored(key, 'the object is a player slot', 'Remove it, or move it to an object that is not a player slot.');
      }
    } else if (object.ai && object.route?.length)
      ignored('ai', 'the object follows its route instead', 'Remove either ai or route.');
    else if (object.ai !== undefined) checkAi(object.ai, at('ai'), report);
    if (object.crew) checkCrew(object.crew, at('crew'), isSet, report);
  }
};
