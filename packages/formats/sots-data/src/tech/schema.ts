import { defineSchema, type Infer, integer, list, optional, record, text } from '@fl/core/schema';
import { amount, block, repeated, toggle, whole, word } from '../fields';
import { tolerated } from '../numbers';

const chance = (species: string) =>
  optional(
    integer(`The chance in percent that a ${species} player gets this edge. Taken as 100 when left out.`, {
      min: 0,
      max: 100,
      outOfRange: { severity: 'warning', outcome: 'A chance is a percentage.' },
    }),
  );

export const edge = record('One edge, written as one string: "WEP_Beam RP:900 Human:70".', {
  to: text('The tech that this one leads to.'),
  rp: whole('The research points that it costs by this edge.'),
  human: chance('Human'),
  zuul: chance('Zuul'),
  hiver: chance('Hiver'),
  tarkas: chance('Tarkas'),
  liir: chance('Liir'),
  morrigi: chance('Morrigi'),
  _npc: chance('_NPC'),
  unparsed: optional(list('The words of the string that are none of the above.', text(''))),
});

const tech = block('One tech.', {
  name: text('The name by which other files know it.'),
  family: word('The branch of the research screen that it is on.'),
  type: word('P is the only type that has been seen.'),
  threat: whole('How much it alarms computer players.'),
  group: repeated('The groups that it is in. GRP_<group> as a requirement asks for any one member.', text('A group.')),
  option_cost: amount('Scales the cost of a section that takes it as an option.'),
  unlock_explicitly: toggle('Whether only an event can unlock it.'),
  requires: repeated('What a player needs first, all of it.', text('A tech, or GRP_ and a group.')),
  allows: repeated('The techs that it leads to.', edge),
  strategy: optional(
    block('The benefits shown for it.', {
      inc: repeated('What it raises.', text('A TECHBEN_ word.')),
      dec: repeated('What it lowers.', text('A TECHBEN_ word.')),
    }),
  ),
  ship: optional(
    block('The sections shown for it.', { section: repeated('The sections.', text('The stem of a section file.')) }),
  ),
  weapon: optional(
    block('The weapons shown for it.', { filename: repeated('The weapons.', text('A path from the root.')) }),
  ),
});

export const root = block('A tech tree file.', { tech: repeated('The techs.', tech) });

/** A `.tech` file, as authored. */
export type TechFile = Infer<typeof root>;

export const schema = defineSchema(root, { tolerated });
