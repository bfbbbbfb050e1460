import { defineSchema, type Infer, integer, list, optional, record, text } from '@fl/core/schema';
import { amount, block, repeated, toggle, whole, word } from '../fields';
import { tolerated } from '../numbers';

const chance = (species: string) =>
  optional(
    integer(
      `The chance, in percent, that this research option is available to ${species} players. fl assumes 100 if it is left out.`,
      {
        min: 0,
        max: 100,
        outOfRange: { severity: 'warning', outcome: 'A chance is a percentage.' },
      },
    ),
  );

export const edge = record('One tech that this tech leads to, written as one string: "WEP_Beam RP:900 Human:70".', {
  to: text('The tech that this one leads to.'),
  rp: whole('The cost in research points, when it is researched from this tech.'),
  human: chance('Human'),
  zuul: chance('Zuul'),
  hiver: chance('Hiver'),
  tarkas: chance('Tarkas'),
  liir: chance('Liir'),
  morrigi: chance('Morrigi'),
  _npc: chance('_NPC'),
  unparsed: optional(list('The words in the string that are not a tech, a cost or a chance.', text(''))),
});

const tech = block('One tech.', {
  name: text('The name that other files use for the tech.'),
  family: word('The branch of the research screen that the tech is on.'),
  type: word('The type of the tech. Only P is known to be used.'),
  threat: whole('The threat that computer players see in the tech.'),
  group: repeated(
    'The groups that the tech is in. Any one member of a group meets the requirement GRP_<group>.',
    text('A group.'),
  ),
  option_cost: amount('The factor for the cost of a section that has this tech as an option.'),
  unlock_explicitly: toggle('Whether only an event can unlock the tech.'),
  requires: repeated(
    'The techs that a player needs first. All of them are required.',
    text('A tech, or GRP_ followed by a group.'),
  ),
  allows: repeated('The techs that this tech leads to.', edge),
  strategy: optional(
    block('The benefits that are shown for the tech.', {
      inc: repeated('The things that the tech increases.', text('A TECHBEN_ word.')),
      dec: repeated('The things that the tech decreases.', text('A TECHBEN_ word.')),
    }),
  ),
  ship: optional(
    block('The sections that are shown for the tech.', {
      section: repeated('The sections.', text('The name of a section file, without its extension.')),
    }),
  ),
  weapon: optional(
    block('The weapons that are shown for the tech.', {
      filename: repeated('The weapons.', text('The path of a weapon file, from the data root.')),
    }),
  ),
});

export const root = block('A tech tree file.', { tech: repeated('The techs.', tech) });

/** A `.tech` file, as authored. */
export type TechFile = Infer<typeof root>;

export const schema = defineSchema(root, { tolerated });
