import { defineSchema, flag, type Infer, integer, list, map, optional, record, text } from '@fl/core/schema';

/** The version of fl's own lines in a save. */
export const SAVE_VERSION = 1;

const count = (description: string) => integer(description, { min: 0 });

// The keys of a story and of a theater are in the order of their fields on the line.
const story = record('The state of one story.', {
  id: text('The id of the story.'),
  armed: flag('Whether the story is waiting for its trigger, or is due.'),
  completed: flag('Whether the story is finished.'),
  baseline: count('The number of sorties that had been flown when the story was armed.'),
  trigger: text('The trigger: campaign_start, after_sorties:N or frontline_reaches:TAG.'),
});

const theater = record('The state of one theater.', {
  id: text('The id of the theater.'),
  frontline: text("The path of the theater's frontline raster."),
  unlocked: flag('Whether the theater can generate sorties.'),
  units: map('The ground units that are left, by side/unit.', count('The number of units.')),
});

const root = record('The progress of a campaign.', {
  sorties: count('How many generated sorties have been won or lost.'),
  rng: text('The 64-bit state of the random number generator, in decimal.'),
  dynamic_counter: count('How many sorties have been generated.'),
  completed: optional(list('The stories that have been won, in order.', text('The id of a story.'))),
  reached: optional(list('The tags that the host has reported.', text('A tag.'))),
  story: optional(list('The state of each story.', story)),
  theater: optional(list('The state of each theater.', theater)),
  fl: optional(integer('The version of the lines that fl adds. A save without it is read as version 1.', { min: 1 })),
  pending: optional(text('The mission that was started last and has no outcome yet. Only fl uses this key.')),
});

/** The state of a campaign: the value of a `.flsave` file. */
export type CampaignState = Infer<typeof root>;
export type StoryState = Infer<typeof story>;
export type TheaterState = Infer<typeof theater>;

export const schema = defineSchema(root);
