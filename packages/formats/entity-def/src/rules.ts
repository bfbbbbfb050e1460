import { foldCase, nearest, show } from '@fl/core/format';
import { checkDefId } from '@fl/fighters-common/internal';
import { checkCrew } from './crew-rules';
import { REJECTED, type Rule, repeats } from './rule';

const checkIdentity: Rule = ({ value: { entity }, has }, report) => {
  if (!entity) return;
  const { category } = entity;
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
  if (entity.mesh_variant && lacks('mesh')) {
    const message = "It names a variant and no mesh to take it from, which the game's validator rejects.";
    report.error('entity/variant-without-mesh', ['entity', 'mesh_variant'], message, {
      hint: 'Set mesh, or delete mesh_variant.',
    });
  }
};

/** The parser compares the ids exactly, and only later are they looked up in any case. */
const checkSensors: Rule = ({ value: { entity } }, report) => {
  const claims = (entity?.sensors ?? []).map((id, index) => [id, ['entity', 'sensors', index]] as const);
  const exact = new Set(repeats(claims).map(({ path }) => path));
  for (const { key, path, first } of repeats(claims.map(([id, path]) => [id && foldCase(id), path] as const))) {
    const twice = `The sensor ${show(key)} is listed twice`;
    const details = { hint: 'Delete one.', related: [{ where: first, message: 'First listed here.' }] };
    if (exact.has(path)) report.error('entity/duplicate-sensor', path, `${twice}. ${REJECTED}`, details);
    else report.warning('entity/duplicate-sensor', path, `${twice}, in different letter case.`, details);
  }
};

const checkDamage: Rule = ({ value: { damage }, has }, report) => {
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
  for (const part of Object.keys(damage?.subsystems ?? {})) {
    const path = ['damage', 'subsystems', part, 'hp'];
    if (has(path)) continue;
    report.warning('schema/missing-key', path, `${part} has no hp, so the game does not model it.`, {
      hint: 'Add hp, above 0.',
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
    const allowed = station?.allowed as readonly string[] | undefined;
    if (!store || !allowed || allowed.some((id) => id === undefined || id === store)) continue;
    const path = ['hardpoints', index, 'default'];
    const message = `The default store ${show(store)} is not among those allowed here. ${REJECTED}`;
    const twin = allowed.find((id) => foldCase(id) === foldCase(store));
    if (twin) {
      // With capitals in allowed, it is as likely that one which is misspelt.
      const fix = { title: `Change to ${show(twin)}`, safe: twin === foldCase(twin), replacement: twin };
      report.error('entity/default-not-allowed', path, message, {
        hint: `Letter case counts, and allowed has ${show(twin)}.`,
        fix,
      });
    } else {
      report.error('entity/default-not-allowed', path, message, {
        suggestion: nearest(store, allowed),
        hint: 'Name one from allowed, or write "" for an empty station.',
      });
    }
  }
};

const checkDeck: Rule = ({ value: { deck, entity }, has }, report) => {
  if (!deck) return;
  if (entity && (entity.accepts_landings === false || !has(['entity', 'accepts_landings']))) {
    report.error('entity/closed-deck', ['deck'], `It has a deck that nothing may land on. ${REJECTED}`, {
      hint: 'Set accepts_landings = true in [entity].',
    });
  }
};

export const check: Rule = (subject, report) => {
  for (const rule of [checkIdentity, checkSensors, checkDamage, checkHardpoints, checkCrew, checkDeck])
    rule(subject, report);
};
