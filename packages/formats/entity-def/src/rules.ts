import { foldCase, nearest, show } from '@fl/core/format';
import { checkDefId } from '@fl/fighters-common/internal';
import { checkCrew } from './crew-rules';
import { REJECTED, type Rule, repeats } from './rule';

const checkIdentity: Rule = ({ value: { entity }, has }, report) => {
  if (!entity) return;
  const { category, sensors = [] } = entity;
  const lacks = (key: 'mesh' | 'flight_model'): boolean => entity[key] === '' || !has(['entity', key]);
  checkDefId(entity.id, ['entity', 'id'], report);
  if (entity.projectile_kind && category && category !== 'projectile') {
    const message = `Only a projectile has a projectile_kind, and this is ${category}. ${REJECTED}`;
    report.error('entity/not-a-projectile', { path: ['entity', 'projectile_kind'], key: true }, message, {
      hint: 'Delete it.',
    });
  }
  if (category === 'air_vehicle' && lacks('flight_model')) {
    const hint = 'Set flight_model to the asset name of a file below aircraft/.';
    report.warning(
      'entity/no-flight-model',
      ['entity', 'flight_model'],
      'This aircraft has no flight model, so it will fly like the placeholder.',
      { hint },
    );
  }
  if ((category?.endsWith('_vehicle') || category === 'structure') && lacks('mesh')) {
    const hint = 'Set mesh to the asset name of a file below aircraft/.';
    report.warning('entity/no-mesh', ['entity', 'mesh'], 'It has no mesh, so players will see a placeholder.', {
      hint,
    });
  }
  for (const { key, path, first } of repeats(
    sensors.map((id, index) => [id && foldCase(id), ['entity', 'sensors', index]] as const),
  )) {
    report.error('entity/duplicate-sensor', path, `The sensor ${show(key)} is listed twice. ${REJECTED}`, {
      hint: 'Delete one.',
      related: [{ where: first, message: 'First listed here.' }],
    });
  }
};

const checkDamage: Rule = ({ value: { damage } }, report) => {
  for (const [milder, worse] of [
    ['light', 'heavy'],
    ['heavy', 'critical'],
  ] as const) {
    const [early, late] = [damage?.[milder]?.hp_fraction, damage?.[worse]?.hp_fraction];
    if (early === undefined || late === undefined || late < early) continue;
    const message = `${worse} damage starts at ${late} of its hit points, no later than ${milder} damage at ${early}.`;
    report.warning('entity/damage-order', ['damage', worse, 'hp_fraction'], message, {
      hint: 'hp_fraction is what is left, so it falls from light to critical.',
    });
  }
  const { engine, engine_left, engine_right } = damage?.subsystems ?? {};
  if (engine && (engine_left || engine_right)) {
    const hint = 'Use engine for one engine, and engine_left with engine_right for two.';
    report.warning(
      'entity/mixed-engines',
      ['damage', 'subsystems', 'engine'],
      'It has a centreline engine as well as a left or right one.',
      { hint },
    );
  }
};

const checkHardpoints: Rule = ({ value: { hardpoints = [] } }, report) => {
  for (const { key, path, first } of repeats(
    hardpoints.map((station, index) => [station?.slot, ['hardpoints', index, 'slot']] as const),
  )) {
    report.error('entity/duplicate-slot', path, `Two hardpoints are slot ${key}. ${REJECTED}`, {
      hint: 'Give each its own number.',
      related: [{ where: first, message: 'The other one.' }],
    });
  }
  for (const [index, station] of hardpoints.entries()) {
    const store = station?.default;
    if (
      !store ||
      !station.allowed ||
      station.allowed.some((id) => id === undefined || foldCase(id) === foldCase(store))
    )
      continue;
    const message = `The default store ${show(store)} is not among those allowed here. ${REJECTED}`;
    report.error('entity/default-not-allowed', ['hardpoints', index, 'default'], message, {
      suggestion: nearest(store, station.allowed as readonly string[]),
      hint: 'Name one from allowed, or write "" for an empty station.',
    });
  }
};

const checkDeck: Rule = ({ value: { deck, entity }, has }, report) => {
  if (!deck) return;
  if (entity && (entity.accepts_landings === false || !has(['entity', 'accepts_landings']))) {
    report.warning('entity/closed-deck', ['deck'], 'It has a deck that nothing may land on.', {
      hint: 'Set accepts_landings = true in [entity].',
    });
  }
};

export const check: Rule = (subject, report) => {
  for (const rule of [checkIdentity, checkDamage, checkHardpoints, checkCrew, checkDeck]) rule(subject, report);
};
