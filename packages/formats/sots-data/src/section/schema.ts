import { defineSchema, type Infer, optional, text, union } from '@fl/core/schema';
import { amount, amounts, block, effects, repeated, sounds, toggle, toggles, whole, word, words } from '../fields';
import { tolerated } from '../numbers';

const choiceOfTechs = block('Techs of which a design may use one.', {
  option: repeated('The techs.', text('A tech.')),
});

const mount = block('The place of one turret.', {
  node: word('The node of the model that the turret sits on.'),
  ...amounts('How far it turns, in degrees.', 'min_azimuth', 'max_azimuth'),
  ...amounts('How far it tilts, in degrees.', 'min_inclination', 'max_inclination'),
  ...amounts('Where it rests, in degrees.', 'home_azimuth', 'home_inclination'),
});

const bank = block('Mounts that all carry the same weapon.', {
  turretclass: word('The class of turret, from _turrets.txt.'),
  turretsize: word('The size of the mounts: small, medium or large.'),
  weapon: word('The weapon that it always carries, as a path from the root.'),
  showturrets: toggle('Whether its turrets are drawn.'),
  invincible: toggle('Whether its turrets cannot be destroyed.'),
  mount: repeated('Its mounts.', mount),
});

const netforcelimits = block('What the section adds to the handling of the ship.', {
  ...amounts('Thrust along one axis.', 'force_forward', 'force_right', 'force_up'),
  ...amounts('Torque about one axis.', 'torque_yaw', 'torque_pitch', 'torque_roll'),
  speed: amount('Top speed in combat.'),
  rotspeed: amount('Top rate of turn.'),
});

const anim = block('An animation of the model.', {
  ...words('Which animation, and when it plays.', 'name', 'event', 'start_frame'),
  speed_scale: amount('Scales its speed.'),
  loop: toggle('Whether it repeats.'),
});

export const root = block('A ship section file.', {
  shipsection: optional(
    block('The section.', {
      name: word('A label. The player sees SECTIONNAME_<stem> of Strings.csv.'),
      model: word('Its model. Required unless it is a nodesign stub.'),
      dam_model: word('Its model once wrecked.'),
      ...words(
        'The node at which the next section joins.',
        'socket_fore',
        'socket_aft',
        'dam_socket_fore',
        'dam_socket_aft',
      ),
      requires: repeated(
        'What a player needs, all of it.',
        text('A tech, or GRP_ and a group of which any tech will do.'),
      ),
      section_type: word('command, mission or engine. Riders and some NPC hulls have none.'),
      section_class: word('destroyer, cruiser or dreadnought.'),
      design_class: word('A special kind of design, such as station or rider.'),
      ...words('The special kind of craft that it is.', 'entity_class', 'station'),
      health: amount('The damage that it can take. Required unless it is a nodesign stub.'),
      mass: amount('Its mass. Required unless it is a nodesign stub.'),
      cost: whole('What it costs to build.'),
      maintenance_cost: whole('What it costs each turn.'),
      cpoints: whole('The construction points that it takes to build.'),
      crew: whole('Its crew.'),
      command_cost: whole('The command points that it uses.'),
      command_quota: whole('The command points that it provides.'),
      engine_techera: word('fission, fusion or antimatter.'),
      ...amounts('Its speed between stars.', 'ftlspeed', 'nodespeed'),
      range: amount('How far it travels without refuelling.'),
      ...amounts('How far it sees on the star map.', 'scanrange', 'rebelai_scanrange'),
      ...amounts('How far it sees in combat.', 'tacticalsensorrange', 'rebelai_tacticalsensorrange'),
      exclude: repeated('Sections that it cannot be combined with.', text('The stem of a section file.')),
      ...words(
        'The stem of the section that always goes with it.',
        'explicit_command_section',
        'explicit_engine_section',
      ),
      explicit_section: toggle('Whether it is used only where another section names it.'),
      autonomous: toggle('Whether it is a whole ship by itself.'),
      nodesign: toggle('Whether the design screen leaves it out.'),
      ...toggles(
        'A special role or ability.',
        ...([
          'aicontrol',
          'colony_trap',
          'defence_platform',
          'ewar',
          'freighter',
          'freighterq',
          'gateship',
          'huge',
          'mining_trap',
          'monitor',
          'node_cannon_fling',
          'node_missile',
          'police',
          'propaganda',
          'protectorate',
          'ramscoop',
          'refinery',
          'science',
          'split_traffic_volume',
          'spy',
          'spytender',
          'tradingpost',
        ] as const),
      ),
      ...amounts('What it brings to a new colony.', 'colonizer_pop', 'colonizer_infra', 'colonizer_terra'),
      ...amounts('The people who live on it.', 'imperial_population', 'civilian_population'),
      ...amounts(
        'How much of a special task it can do.',
        'construction_capacity',
        'repair_capacity',
        'refueling_capacity',
        'mining_capacity',
        'mining_rate',
        'gravboat_bonus',
      ),
      ...amounts('The blast when it is destroyed.', 'death_dam', 'death_damradius'),
      ...effects('death', 'death_area_impact'),
      ...sounds('engine', 'engine_idle', 'section'),
      section_sound_repeat: amount('How the section sound repeats.'),
      ...words('Three numbers, in quotes.', 'preview_ofs', 'shield_model_offset'),
      ...amounts('How it is drawn from afar.', 'view_dist', 'section_lod_type'),
      option: repeated(
        'What a design may add, in the order that saves keep.',
        union('A tech, or a choice of techs.', [text('A tech.'), choiceOfTechs]),
      ),
      optiondef: optional({ ...choiceOfTechs, description: 'The shield levels that a shield section offers.' }),
      netforcelimits: optional(netforcelimits),
      bank: repeated('Its weapon banks.', bank),
      thruster: repeated(
        'Its engine flames.',
        block('One flame.', {
          node: word('The node of the model that it comes from.'),
          effect: word('An effect file.'),
          ...effects('idle'),
        }),
      ),
      anim: repeated('Its animations.', anim),
    }),
  ),
});

/** A `.shipsection` file, as authored. */
export type ShipSectionFile = Infer<typeof root>;

export const schema = defineSchema(root, { tolerated });

export const TYPES = ['Command', 'Mission', 'Engine'] as const;

export const CLASSES = ['Destroyer', 'Cruiser', 'Dreadnought'] as const;
