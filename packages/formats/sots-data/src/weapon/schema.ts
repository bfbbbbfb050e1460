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
      name: text('The name that players see: @ followed by a key of Strings.csv, or the text itself.'),
      weaponclass: text('The class of weapon, such as bullet or laser. It is not the name of the behaviour block.'),
      weaponfamily: word('The family that the weapon belongs to.'),
      weapondamagetype: word('The kind of damage that the weapon does.'),
      ...words('The barrel on a small, medium or large mount.', 'model1', 'model2', 'model3'),
      ...words('The turret on a small, medium or large mount.', 'turretmodel1', 'turretmodel2', 'turretmodel3'),
      turretclass: text('The class of turret that carries the weapon, from _turrets.txt.'),
      turretsize: text('The size of the weapon: tiny, small, medium or large.'),
      munitionsize: word('The size of the ammunition.'),
      requires: repeated('The techs that a player needs. All of them are required.', text('A tech.')),
      compatible_section: repeated(
        'The sections that the weapon is compatible with.',
        text('The name of a section file, without its extension.'),
      ),
      exclusive_species: word('The only species that can use the weapon.'),
      cost: whole('The cost to build one weapon.'),
      hpbonus: whole('The health that the weapon adds to its turret.'),
      trackspeed_mod: amount('The factor for the turning speed of the turret.'),
      burst_volleys: whole('The number of volleys in one burst.'),
      volley_period: amount('The time between the volleys of a burst, in seconds.'),
      volley_duration: amount('The duration of a volley, in seconds.'),
      recharge_time: amount('The time between bursts, in seconds.'),
      buildup_delay: amount('The charging time before the weapon fires, in seconds.'),
      solution_tolerance: amount('The largest aiming error at which the weapon still fires.'),
      ...amounts('A setting for how the weapon picks and keeps targets.', 'lock_period', 'target_queue_size'),
      muzzle_speed: whole('The speed at which shots leave the weapon.'),
      ...effects('muzzle', 'buildup'),
      ...sounds('muzzle', 'buildup'),
      centered_muzzle_effect: toggle('Whether all barrels share one muzzle effect.'),
      anim: word('The animation to play when the weapon fires.'),
      icon_file: word("The image that contains the weapon's icon."),
      icon_rect: word('The position of the icon in that image: left, top, width and height, in quotes.'),
      ...toggles('A fire-control rule.', ...FIRE_CONTROL.map((name) => `fc_${name}` as const)),
      hidden: toggle('Whether the weapon is hidden on the design screen.'),
      ...toggles('A setting for how the weapon aims.', 'pinpoint', 'blindfire'),
      ...toggles('Whether the weapon is used for point defence.', 'primary_pd', 'secondary_pd'),
      range: whole('The range against ships.'),
      range_planet: whole('The range against planets.'),
      ...behaviors,
      dam_est: whole("An estimate of the weapon's damage."),
      ...amounts('A rating on the design screen.', 'rating_frate', 'rating_dam', 'rating_acc', 'rating_range'),
    }),
  ),
});

/** A `.weapon` file, as authored. */
export type WeaponFile = Infer<typeof root>;

export const schema = defineSchema(root, { tolerated });
