import { defineSchema, type Infer, optional, text, union } from '@fl/core/schema';
import { amount, amounts, block, effects, repeated, sounds, toggle, toggles, whole, word, words } from '../fields';
import { tolerated } from '../numbers';

const choiceOfTechs = block('A list of techs. A design can use one of them.', {
  option: repeated('The techs.', text('A tech.')),
});

const mount = block('The position of one turret.', {
  node: word('The node of the model that the turret sits on.'),
  ...amounts("The limit of the turret's turn, in degrees.", 'min_azimuth', 'max_azimuth'),
  ...amounts("The limit of the turret's tilt, in degrees.", 'min_inclination', 'max_inclination'),
  ...amounts('The resting angle of the turret, in degrees.', 'home_azimuth', 'home_inclination'),
});

const bank = block('Mounts that all carry the same weapon.', {
  turretclass: word('The class of turret, from _turrets.txt.'),
  turretsize: word('The size of the mounts: small, medium or large.'),
  weapon: word('The weapon that the bank always carries, as a path from the data root.'),
  showturrets: toggle("Whether the bank's turrets are drawn."),
  invincible: toggle("Whether the bank's turrets are indestructible."),
  mount: repeated('The mounts of the bank.', mount),
});

const netforcelimits = block('What the section adds to the handling of the ship.', {
  ...amounts('The thrust along one axis.', 'force_forward', 'force_right', 'force_up'),
  ...amounts('The torque around one axis.', 'torque_yaw', 'torque_pitch', 'torque_roll'),
  speed: amount('The top speed in combat.'),
  rotspeed: amount('The top rate of turn.'),
});

const anim = block('An animation of the model.', {
  ...words('The name of the animation, or when it plays.', 'name', 'event', 'start_frame'),
  speed_scale: amount('The factor for the speed of the animation.'),
  loop: toggle('Whether the animation repeats.'),
});

export const root = block('A ship section file.', {
  shipsection: optional(
    block('The section.', {
      name: word('A label. The name that players see is SECTIONNAME_<file name> in Strings.csv.'),
      model: word('The model of the section. Only a nodesign stub can leave it out.'),
      dam_model: word('The model of the destroyed section.'),
      ...words(
        'The node at which the next section joins.',
        'socket_fore',
        'socket_aft',
        'dam_socket_fore',
        'dam_socket_aft',
      ),
      requires: repeated(
        'The techs that a player needs. All of them are required.',
        text('A tech, or GRP_ followed by a group. Any one tech of the group is enough.'),
      ),
      section_type: word('The type: command, mission or engine. Riders and some NPC hulls have none.'),
      section_class: word('The class: destroyer, cruiser or dreadnought.'),
      design_class: word('A special kind of design, such as station or rider.'),
      ...words('A special kind of craft.', 'entity_class', 'station'),
      health: amount('The damage that the section can take. Only a nodesign stub can leave it out.'),
      mass: amount('The mass of the section. Only a nodesign stub can leave it out.'),
      cost: whole('The cost to build the section.'),
      maintenance_cost: whole('The maintenance cost per turn.'),
      cpoints: whole('The construction points needed to build the section.'),
      crew: whole('The number of crew.'),
      command_cost: whole('The command points that the section uses.'),
      command_quota: whole('The command points that the section provides.'),
      engine_techera: word('The era of the engine: fission, fusion or antimatter.'),
      ...amounts('The speed between stars.', 'ftlspeed', 'nodespeed'),
      range: amount('The distance that the ship can travel without refuelling.'),
      ...amounts('The sensor range on the star map.', 'scanrange', 'rebelai_scanrange'),
      ...amounts('The sensor range in combat.', 'tacticalsensorrange', 'rebelai_tacticalsensorrange'),
      exclude: repeated(
        'The sections that this one cannot be combined with.',
        text('The name of a section file, without its extension.'),
      ),
      ...words(
        'The section that is always used with this one, as a file name without its extension.',
        'explicit_command_section',
        'explicit_engine_section',
      ),
      explicit_section: toggle('Whether the section is used only where another section refers to it.'),
      autonomous: toggle('Whether the section is a complete ship by itself.'),
      nodesign: toggle('Whether the section is hidden on the design screen.'),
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
      ...amounts(
        'The amount that the section brings to a new colony.',
        'colonizer_pop',
        'colonizer_infra',
        'colonizer_terra',
      ),
      ...amounts('The number of people who live on the section.', 'imperial_population', 'civilian_population'),
      ...amounts(
        'The capacity or rate for a special task.',
        'construction_capacity',
        'repair_capacity',
        'refueling_capacity',
        'mining_capacity',
        'mining_rate',
        'gravboat_bonus',
      ),
      ...amounts('The damage or radius of the blast when the section is destroyed.', 'death_dam', 'death_damradius'),
      ...effects('death', 'death_area_impact'),
      ...sounds('engine', 'engine_idle', 'section'),
      section_sound_repeat: amount('How the section sound repeats.'),
      ...words('Three numbers, in quotes.', 'preview_ofs', 'shield_model_offset'),
      ...amounts('A setting for how the section is drawn at a distance.', 'view_dist', 'section_lod_type'),
      option: repeated(
        'The options that a design can add. Saves store them in this order.',
        union('A tech, or a choice of techs.', [text('A tech.'), choiceOfTechs]),
      ),
      optiondef: optional({ ...choiceOfTechs, description: 'The shield levels that a shield section offers.' }),
      netforcelimits: optional(netforcelimits),
      bank: repeated('The weapon banks of the section.', bank),
      thruster: repeated(
        'The engine flames of the section.',
        block('One flame.', {
          node: word('The node of the model that the flame comes from.'),
          effect: word('An effect file.'),
          ...effects('idle'),
        }),
      ),
      anim: repeated('The animations of the section.', anim),
    }),
  ),
});

/** A `.shipsection` file, as authored. */
export type ShipSectionFile = Infer<typeof root>;

export const schema = defineSchema(root, { tolerated });

export const TYPES = ['Command', 'Mission', 'Engine'] as const;

export const CLASSES = ['Destroyer', 'Cruiser', 'Dreadnought'] as const;
