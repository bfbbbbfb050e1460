import { optional } from '@fl/core/schema';
import { amount, amounts, block, effects, sounds, toggles, whole, word, words } from '../fields';

const rangetable = optional(
  block('Accuracy and damage at three distances: point blank, effective and maximum.', {
    ...amounts('The distance at which this range band ends.', 'pb_range', 'eff_range', 'max_range'),
    ...amounts('The deviation of shots in this range band.', 'pb_range_dev', 'eff_range_dev', 'max_range_dev'),
    ...amounts('The damage of a hit in this range band.', 'pb_range_dam', 'eff_range_dam', 'max_range_dam'),
  }),
);

const common = {
  effect: word('The effect file of the shot itself.'),
  ...effects('impact', 'planet_impact'),
  ...sounds('impact'),
  dam: amount('The damage of a hit on a ship.'),
  dam_pop: whole('The population that a hit on a planet kills.'),
  dam_infra: amount('The infrastructure that a hit on a planet destroys.'),
  dam_terra: amount('The damage that a hit does to the climate of a planet.'),
};

const projectile = {
  ...common,
  ...effects('expire', 'area_impact'),
  ...sounds('thrust', 'expire', 'planet_impact'),
  model: word('The model of the projectile.'),
  ...amounts('The origin or length of the streak that is drawn for the projectile.', 'beam_origin', 'beam_length'),
  mass: amount('The mass of the projectile.'),
  health: amount('The damage needed to shoot the projectile down.'),
  speed: amount('The speed of the projectile.'),
  dam_radius: amount('The radius of the blast.'),
  ...amounts('A setting for the gravity that pulls nearby ships.', 'gravforce', 'gravradius', 'gravtime'),
  ...toggles('A special trait of the projectile.', 'disruptor', 'warhead_dam_scale'),
};

const guided = {
  ...projectile,
  ...toggles('Whether the projectile steers towards its target.', 'tracking'),
  ...amounts(
    'A setting for how the projectile finds its target.',
    'dumbfire_period',
    'seek_attenuation',
    'retarget_delay',
    'coll_lookahead',
    'affect_radius',
  ),
  ttl: amount('The lifetime of the projectile.'),
};

const missile = {
  ...guided,
  ...effects('thrust'),
  ...words('A setting for the appearance of the missile.', 'thrust_node', 'impact_decal'),
  ...amounts(
    'The size of the mark that a hit leaves.',
    'impact_decal_width',
    'impact_decal_height',
    'impact_decal_depth',
  ),
  ...amounts(
    'A setting for damage over time, or for collision damage.',
    'dot_rate',
    'dot_radius',
    'dot_time',
    'dam_collision',
  ),
  ...toggles('A special trait of the missile.', 'pd', 'sticky_impact'),
  trigger_range: word('Two distances, in quotes.'),
};

const rider = {
  ...projectile,
  section_file: word('The file name of the section that is launched.'),
  entity_type: word('The kind of craft.'),
  ...amounts(
    'A setting for the effect on a planet over time.',
    'dam_pop_rate',
    'dam_infra_rate',
    'dam_terra_rate',
    'capture_pop_rate',
    'strafe_duration',
  ),
  ...effects('attach', 'detach', 'prefire', 'boarding'),
  ...sounds('attach', 'detach'),
  attach_sound_maxrange: amount('The distance at which the sound fades out.'),
};

/** The blocks that say how a weapon behaves. Of several in one weapon, the first in this order counts. */
export const behaviors = {
  bolt: optional(
    block('An unguided shot.', {
      ...projectile,
      rangetable,
      ricochet_mod: amount('The modifier for the chance that the shot ricochets off armour.'),
      ...sounds('ricochet'),
      ...amounts(
        'A setting for how a volley is fired.',
        'volley_deviation',
        'recoil_factor',
        'burster_shot_count',
        'impact_backoff',
      ),
      ...toggles('Whether shots leave from a round muzzle.', 'round_muzzle'),
      muzzle_size: word('One number, or two in quotes.'),
    }),
  ),
  beam: optional(
    block('A continuous beam.', {
      ...common,
      ...amounts('The size of an effect other than damage.', 'force', 'emptime'),
      ...toggles('Whether the beam stays on its target.', 'beam_lock'),
    }),
  ),
  torpedo: optional(
    block('An energy torpedo.', {
      ...guided,
      rangetable,
      ...toggles('Whether it is a plasma torpedo.', 'plasma'),
      ...amounts('The duration or radius of the pulse that disables ships.', 'emptime', 'empradius'),
    }),
  ),
  rider: optional(block('A craft that is launched from the ship.', rider)),
  missile: optional(block('A missile.', missile)),
  chainlightning: optional(
    block('An arc that jumps between targets.', { ...common, branches: amount('The number of branches.') }),
  ),
  col: optional(
    block('A canister from a complex ordnance launcher.', {
      ...guided,
      entity_type: word('The kind of canister.'),
      warhead_weapon: word('The weapon that the canister releases, as a path from the data root.'),
      warhead_scatter_speed: word('Two speeds, in quotes.'),
      ...amounts('A setting for what the canister releases, and when.', 'warheads', 'drones', 'expire_time'),
      ...effects('warhead_glow', 'travel'),
    }),
  ),
  mine: optional(
    block('A mine.', {
      ...guided,
      ...toggles('A special trait of the mine.', 'leap', 'cloaking'),
      triggered_ttl: amount('The lifetime of the mine after it is triggered.'),
      ...effects('trigger'),
      ...sounds('trigger'),
    }),
  ),
  disintegrator: optional(
    block('A beam that takes ships apart.', {
      ...common,
      ...words('The type or the sound of the beam.', 'type', 'sound'),
      rate: amount('The rate at which the beam works.'),
      ...effects('beam', 'glow'),
    }),
  ),
  grapple: optional(
    block('A hook on a chain.', {
      ...common,
      ...amounts(
        'A setting for the behaviour of the chain.',
        'reel_speed',
        'target_length',
        'break_force',
        'lifetime',
        'disruptor_delay',
        'chain_visdist',
      ),
      ...toggles('Whether the grapple disables its target.', 'disruptor'),
      ...words('A setting for the appearance of the chain.', 'chain_fx', 'chain_tex', 'electric_fx', 'electric_tex'),
      // "electic" is how the game's own files spell it.
      ...words(
        'Two numbers, in quotes.',
        'electic1_alpha',
        'electric1_thickness',
        'electric1_offset',
        'electic2_alpha',
        'electric2_thickness',
        'electric2_offset',
      ),
      ...effects('hook'),
      ...sounds('break', 'disruptor'),
    }),
  ),
  projectedshield: optional(
    block('A shield that is projected in front of the ship.', {
      ...common,
      model: word('The model of the shield.'),
      ...amounts(
        'A setting for the size or motion of the shield.',
        'radius',
        'expand_rate',
        'length',
        'beams',
        'spin_rate',
        'fade_time',
      ),
      ...effects('beam'),
    }),
  ),
  mirv: optional(
    block('A missile that splits.', {
      ...missile,
      mirv_warhead_weapon: word('The weapon that the missile splits into, as a path from the data root.'),
      ...amounts(
        'A setting for how the missile splits.',
        'mirv_warheads',
        'mirv_split_range',
        'mirv_spread_angle',
        'mirv_spiral_radius',
        'mirv_spin_rate',
        'mirv_lead_time',
      ),
      ...effects('mirv_split'),
      ...sounds('mirv_split'),
    }),
  ),
  nodecannon: optional(
    block('A cannon that opens a rift.', {
      ...common,
      ...amounts('The radius or duration of the rift.', 'impact_radius', 'impact_duration'),
      ...effects('beam'),
    }),
  ),
  siege: optional(
    block('An asteroid that is fired at the target.', {
      ...projectile,
      ...amounts('A setting for the appearance of the asteroid in flight.', 'visdist', 'rotspeed'),
      ...effects('coll'),
      ...sounds('coll'),
    }),
  ),
  mesonprojector: optional(
    block('A meson projector.', {
      ...common,
      ...effects('damage', 'planet_damage'),
      ...sounds('damage', 'planet_damage', 'planet_impact'),
    }),
  ),
  spyship: optional(block('A spy ship that is carried.', rider)),
  wraith: optional(block('A wraith abductor that is carried.', rider)),
};

/** The name of a weapon's behaviour block. */
export type BehaviorKind = keyof typeof behaviors;

export const BEHAVIOR_KINDS = Object.keys(behaviors) as BehaviorKind[];
