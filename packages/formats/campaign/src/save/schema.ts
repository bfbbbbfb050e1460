import { defineSchema, flag, type Infer, integer, list, map, optional, record, text } from '@fl/core/schema';

/** The version of fl's own lines in a save. */
export const SAVE_VERSION = 1;

const count = (description: string) => integer(description, { min: 0 });

// The keys of a story and of a theater are in the order of their fields on the line.
const story = record('The state of one story.', {
  id: text('The id of the story.'),
  armed: flag('Whether it is waiting for its trigger, or due.'),
  completed: flag('Whether it has been won.'),
  baseline: count('How many sorties had been flown when it was armed.'),
  trigger: text('What it waits for: campaign_start, after_sorties:N or frontline_reaches:TAG.'),
});

const theater = record('The state of one theater.', {
  id: text('The id of the theater.'),
  frontline: text('The path of its frontline raster.'),
  unlocked: flag('Whether it gives sorties.'),
  units: map('The ground units that are left, by side/unit.', count('How many.')),
});

const root = record('How far a campaign has got.', {
  sorties: count('How many generated sorties have been won or lost.'),
  rng: text('The 64-bit state of the draw, in decimal.'),
  dynamic_counter: count('How many sorties have been generated.'),
  completed: optional(list('The stories that have been won, in order.', text('The id of a story.'))),
  reached: optional(list('The tags that the host has reported.', text('A tag.'))),
  story: optional(list('The state of each story.', story)),
  theater: optional(list('The state of each theater.', theater)),
  fl: optional(integer('The version of the lines that fl adds. A save without it is read as version 1.', { min: 1 })),
  pending: optional(text('The mission that was last given out and has no outcome yet. This key is fl’s own.')),
});

/** The state of a campaign: the value of a `.flsave` file. */
export type CampaignState = Infer<typeof root>;
export type StoryState = Infer<typeof story>;
export type TheaterState = Infer<typeof theater>;

export const schema = defineSchema(root);
