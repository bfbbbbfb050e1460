import { type Path, valueAt } from '@fl/core';
import { nearest, type Sound, show } from '@fl/core/format';
import { firstWord, readAi } from '../phrases';
import type { Mission } from '../schema';
import { REJECTED, type Report, type Rule } from './rule';

type Crew = NonNullable<Sound<Mission['objects'][number]>['crew']>;

const ON_AN_ENTITY =
  'pursuit evade break lead lag guns high_yo_yo low_yo_yo dynamic_loiter patrol_attack escort formation swarm_follow';
const USAGES = new Map([
  ['lua', 'SCRIPT'],
  ['sam', '[RANGE CONE INTERVAL ELEVATION]'],
  ['aaa', '[RANGE CONE MUZZLE_SPEED LETHAL_RADIUS]'],
  ['loiter', '[X Y Z RADIUS ALT THROTTLE cw|ccw]'],
  ['waypoint', 'X Y Z … [--loop]'],
  ['ballistic', 'X Y Z'],
  ['swarm', 'X Y Z'],
  ['immelmann', ''],
  ['split_s', ''],
  ['wingman', 'N COMMAND'],
  ...ON_AN_ENTITY.split(' ').map((name) => [name, 'N'] as const),
]);

function checkAi(ai: string, path: Path, report: Report): void {
  if (readAi(ai)) return;
  const { text, within } = firstWord(ai);
  const usage = USAGES.get(text);
  if (text === '') {
    report.warning('mission/bad-ai', path, 'ai names no behaviour.', {
      hint: 'Name one, or remove the key to use the ai_script of the entity.',
    });
  } else if (usage === undefined) {
    const suggestion = nearest(text, USAGES.keys());
    const hint = suggestion ? undefined : `To run a script, write ${show(`lua ${text}`)}.`;
    report.warning(
      'mission/bad-ai',
      { path, within },
      `${show(text)} is not a behaviour that the game is known to have.`,
      { suggestion, hint },
    );
  } else {
    const note = usage.startsWith('N')
      ? ' N is the index of an entity in the running game, not the id of an object.'
      : '';
    report.warning('mission/bad-ai', path, `The arguments in ${show(ai)} are not those that ${text} takes.`, {
      hint: `Write "${`${text} ${usage}`.trim()}".${note}`,
    });
  }
}

function checkCrew(crew: Crew, path: Path, isSet: (path: Path) => boolean, report: Report): void {
  const checkSkill = (skill: Crew['skill'], at: Path): void => {
    const [low = 0, high = 0] = typeof skill === 'object' ? skill : [];
    if (low > high)
      report.error('mission/bad-crew', [...at, 'skill'], `The skill runs from ${low} down to ${high}. ${REJECTED}`, {
        hint: 'Put the lower number first.',
      });
  };
  checkSkill(crew.skill, path);
  for (const [index, seat] of crew.seats?.entries() ?? []) {
    const at = [...path, 'seats', index];
    checkSkill(seat?.skill, at);
    const hasNumber = isSet([...at, 'seat']);
    if (!seat || hasNumber !== isSet([...at, 'role'])) continue;
    const fault = hasNumber ? 'both a seat and a role' : 'neither a seat nor a role';
    report.error('mission/bad-crew', at, `This entry has ${fault}. ${REJECTED}`, { hint: 'Give exactly one of them.' });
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
      ignored('speed', 'the object starts on the ground', 'Remove it, or start in the air.');
    if (object.player) {
      for (const key of ['ai', 'route', 'crew'] as const) {
        if (object[key] !== undefined)
          ignored(key, 'the object is a player slot', 'Remove it, or move it to an object that no player flies.');
      }
    } else if (object.ai && object.route?.length) ignored('ai', 'the route wins over it', 'Remove one of the two.');
    else if (object.ai !== undefined) checkAi(object.ai, at('ai'), report);
    if (object.crew) checkCrew(object.crew, at('crew'), isSet, report);
  }
};
