import { foldCase, nearest, show } from '@fl/core/format';
import { checkDefId } from '@fl/fighters-common/internal';
import { checkCrew } from './crew-rules';
import { REJECTED, type Rule, repeats } from './rule';

const checkIdentity: Rule = ({ value: { entity }, has }, report) => {
  if (!entity) return;
  const { category } = entity;
  const isMissing = (key: 'mesh' | 'flight_model'): boolean => entity[key] === '' || !has(['entity', key]);
  checkDefId(entity.id, ['entity', 'id'], report);
  if (entity.projectile_kind && category && category !== 'projectile') {
    const message = `projectile_kind is only allowed on a projectile, but the category is ${category}. ${REJECTED}`;
    report.error('entity/not-a-projectile', { path: ['entity', 'projectile_kind'], key: true }, message, {
      hint: 'Delete projectile_kind.',
    });
  }
  if (category === 'air_vehicle' && isMissing('flight_model')) {
    const hint = 'Set flight_model to the asset name of a file in aircraft/.';
    report.warning(
      'entity/no-flight-model',
      ['entity', 'flight_model'],
      'This aircraft has no flight model, so the game uses the built-in placeholder.',
      { hint },
    );
  }
  if ((category?.endsWith('_vehicle') || category === 'structure') && isMissing('mesh')) {
    const hint = 'Set mesh to the asset name of a file in aircraft/.';
    report.warning(
      'entity/no-mesh',
      ['entity', 'mesh'],
      'This entity has no mesh, so players will see a placeholder.',
      {
        hint,
      },
    );
  }
  if (entity.mesh_variant && isMissing('mesh')) {
    const message = "This entity has a mesh_variant, but no mesh. The game's validator rejects it.";
    report.error('entity/variant-without-mesh', ['entity', 'mesh_variant'], message, {
      hint: 'Set mesh, or delete mesh_variant.',
    });
  }
};

/** The game's parser compares the ids case-sensitively. The later lookup ignores case. */
const checkSensors: Rule = ({ value: { entity } }, report) => {
  const claims = (entity?.sensors ?? []).map((id, index) => [id, ['entity', 'sensors', index]] as const);
  const exact = new Set(repeats(claims).map(({ path }) => path));
  for (const { key, path, first } of repeats(claims.map(([id, path]) => [id && foldCase(id), path] as const))) {
    const twice = `The sensor ${show(key)} is listed twice`;
    const details = {
      hint: 'Delete one of the two entries.',
      related: [{ where: first, message: 'First listed here.' }],
    };
    if (exact.has(path)) report.error('entity/duplicate-sensor', path, `${twice}. ${REJECTED}`, details);
    else report.warning('entity/duplicate-sensor', path, `${twice}, in different letter case.`, details);
  }
};

const checkDamage: Rule = ({ value: { damage }, has }, report) => {
  for (const [milder, worse] of [
    ['light', 'heavy'],
    ['heavy', 'critical'],
  ] as const) {
    const early = damage?.[milder]?.hp_fraction;
    const late = damage?.[worse]?.hp_fraction;
    if (early === undefined || late === undefined || late < early) continue;
    const message = `${worse} damage starts at an hp_fraction of ${late}, which is not below ${milder} damage (${early}). One of the two levels is never seen.`;
    report.warning('entity/damage-order', ['damage', worse, 'hp_fraction'], message, {
      hint: 'Make hp_fraction decrease from light to critical. It is the fraction of hit points that remains.',
    });
  }
  for (const part of Object.keys(damage?.subsystems ?? {})) {
    const path = ['damage', 'subsystems', part, 'hp'];
    if (has(path)) continue;
    report.warning('schema/missing-key', path, `${part} has no hp, so the game does not simulate damage to it.`, {
      hint: 'Set hp to a value above 0.',
    });
  }
  const { engine, engine_left, engine_right } = damage?.subsystems ?? {};
  if (engine && (engine_left || engine_right)) {
    const hint = 'Use engine for a single engine, or engine_left and engine_right for two engines.';
    report.warning(
      'entity/mixed-engines',
      ['damage', 'subsystems', 'engine'],
      'The subsystems mix a single engine (engine) with twin engines (engine_left, engine_right). An aircraft has one or the other.',
      { hint },
    );
  }
};

const checkHardpoints: Rule = ({ value: { hardpoints = [] } }, report) => {
  for (const { key, path, first } of repeats(
    hardpoints.map((station, index) => [station?.slot, ['hardpoints', index, 'slot']] as const),
  )) {
    report.error('entity/duplicate-slot', path, `Two hardpoints have slot number ${key}. ${REJECTED}`, {
      hint: 'Give each hardpoint a different slot number.',
      related: [{ where: first, message: 'The other hardpoint is here.' }],
    });
  }
  for (const [index, station] of hardpoints.entries()) {
    const store = station?.default;
    const allowed = station?.allowed as readonly string[] | undefined;
    if (!store || !allowed || allowed.some((id) => id === undefined || id === store)) continue;
    const path = ['hardpoints', index, 'default'];
    const message = `The default store ${show(store)} is not in this hardpoint's allowed list. ${REJECTED}`;
    const twin = allowed.find((id) => foldCase(id) === foldCase(store));
    if (twin) {
      // If the id in allowed has capitals, the typo is just as likely to be there.
      const fix = { title: `Change to ${show(twin)}`, safe: twin === foldCase(twin), replacement: twin };
      report.error('entity/default-not-allowed', path, message, {
        hint: `Use the same letter case as the allowed list, which has ${show(twin)}.`,
        fix,
      });
    } else {
      report.error('entity/default-not-allowed', path, message, {
        suggestion: nearest(store, allowed),
        hint: 'Use an id from the allowed list, or write "" for an empty station.',
      });
    }
  }
};

const checkDeck: Rule = ({ value: { deck, entity }, has }, report) => {
  if (!deck) return;
  if (entity && (entity.accepts_landings === false || !has(['entity', 'accepts_landings']))) {
    report.error(
      'entity/closed-deck',
      ['deck'],
      `This entity has a [deck], but does not accept landings. ${REJECTED}`,
      {
        hint: 'Set accepts_landings = true in [entity].',
      },
    );
  }
};

export const check: Rule = (subject, report) => {
  for (const rule of [checkIdentity, checkSensors, checkDamage, checkHardpoints, checkCrew, checkDeck])
    rule(subject, report);
};
