import { defineSchema, type Infer, optional, text } from '@fl/core/schema';
import { amount, amounts, block, effects, repeated, sounds, toggle, toggles, whole, word, words } from '../fields';
import { tolerated } from '../numbers';
import { behaviors } from './behaviors';

export const FIRE_CONTROL = [
  'requires_los',
  'requires_inrange',
  'requires_enemycolony',
  'manual_target',
  'manual_toggle',
  'manual_launch',
  'controllable',
  'holdsfire',
  'explicit_target',
  'exclusive_launch',
  'targets_expire',
] as const;

export const root = block('A weapon file.', {
  weapon: optional(
    block('The weapon.', {
      name: text('What the player sees: @ and a key of Strings.csv, or else the text itself.'),
      weaponclass: text('The class of weapon, such as bullet or laser. It is not the name of the behaviour block.'),
      weaponfamily: word('The family of weapons that it belongs to.'),
      weapondamagetype: word('The kind of damage that it does.'),
      ...words('The barrel on a small, medium or large mount.', 'model1', 'model2', 'model3'),
      ...words('The turret on a small, medium or large mount.', 'turretmodel1', 'turretmodel2', 'turretmodel3'),
      turretclass: text('The class of turret that carries it, from _turrets.txt.'),
      turretsize: text('Its size: tiny, small, medium or large.'),
      munitionsize: word('The size of its ammunition.'),
      requires: repeated('The techs that a player needs, all of them.', text('A tech.')),
      compatible_section: repeated('The sections that it goes with.', text('The stem of a section file.')),
      exclusive_species: word('The only species that may use it.'),
      cost: whole('What one costs to build.'),
      hpbonus: whole('Health added to its turret.'),
      trackspeed_mod: amount('Scales how fast its turret turns.'),
      burst_volleys: whole('Volleys in one burst.'),
      volley_period: amount('Seconds between the volleys of a burst.'),
      volley_duration: amount('Seconds that a volley lasts.'),
      recharge_time: amount('Seconds between bursts.'),
      buildup_delay: amount('Seconds of charging before it fires.'),
      solution_tolerance: amount('How far off its aim may be when it fires.'),
      ...amounts('How it picks and keeps targets.', 'lock_period', 'target_queue_size'),
      muzzle_speed: whole('The speed at which shots leave.'),
      ...effects('muzzle', 'buildup'),
      ...sounds('muzzle', 'buildup'),
      centered_muzzle_effect: toggle('Whether one muzzle effect serves all barrels.'),
      anim: word('The animation to play when it fires.'),
      icon_file: word('The picture that holds its icon.'),
      icon_rect: word('The icon within that picture: left, top, width and height, in quotes.'),
      ...toggles('A fire-control rule.', ...FIRE_CONTROL.map((name) => `fc_${name}` as const)),
      hidden: toggle('Whether the design screen leaves it out.'),
      ...toggles('How it aims.', 'pinpoint', 'blindfire'),
      ...toggles('Whether it serves as point defence.', 'primary_pd', 'secondary_pd'),
      range: whole('Its range against ships.'),
      range_planet: whole('Its range against planets.'),
      ...behaviors,
      dam_est: whole('An estimate of its damage.'),
      ...amounts('A rating on the design screen.', 'rating_frate', 'rating_dam', 'rating_acc', 'rating_range'),
    }),
  ),
});

/** A `.weapon` file, as authored. */
export type WeaponFile = Infer<typeof root>;

export const schema = defineSchema(root, { tolerated });
