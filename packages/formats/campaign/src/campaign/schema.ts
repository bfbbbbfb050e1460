import {
  defineSchema,
  type Filled,
  flag,
  type Infer,
  integer,
  list,
  map,
  optional,
  record,
  text,
  union,
} from '@fl/core/schema';
import { assetName } from '@fl/fighters-common/internal';

const PATH = 'A path relative to the top of the pack, including the extension.';
const file = (description: string) => text(`${description} ${PATH}`, { uses: 'file', minLength: 1 });
/** The game takes "" for no file. */
const optionalFile = (description: string) => optional(text(`${description} ${PATH}`, { uses: 'file' }));

/** Whether a story's `file` is a path, as opposed to the name of a mission. */
export function isPath(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

const wait = {
  after_sorties: optional(
    integer('The number of generated sorties, won or lost, to fly first.', {
      min: 0,
      outOfRange: { severity: 'warning', outcome: 'The story starts immediately.' },
    }),
  ),
  frontline_reaches: optional(text('A tag that the host must have reported first.', { minLength: 1 })),
};

const next = (description: string) =>
  optional(
    record(description, { ...wait, id: text('The id of that story.', { uses: 'story', local: true, minLength: 1 }) }),
  );

const theater = record('A region in which sorties are generated.', {
  id: text('The id of a theater manifest, which gives its bounds.', { uses: 'theater', minLength: 1 }),
  initial_frontline: optionalFile('The frontline at the start.'),
  frontline_grid: record('The size that every frontline raster of this theater must have.', {
    cols: integer('Pixels from west to east.', { min: 1 }),
    rows: integer('Pixels from north to south.', { min: 1 }),
  }),
  ground_units: optional(
    map(
      'The forces of each side at the start.',
      map(
        'The number of units of each kind. You can choose any names.',

        integer('The number of units.', {
          min: 0,
          outOfRange: { severity: 'warning', outcome: 'The game treats it as 0.' },
        }),
      ),
    ),
    {},
  ),
  templates: optional(
    list(
      'The templates that sorties are generated from.',
      record('One kind of sortie.', {
        role: optional(text('A tag of your choice, such as cap or strike.'), ''),
        file: file('The template.'),
        weight: optional(
          integer('How often this template is picked, relative to the others.', {
            min: 1,
            outOfRange: { severity: 'warning', outcome: 'The game treats it as 1.' },
          }),
          1,
        ),
        requires: optional(
          text(
            'The template is only used while the enemy has a unit whose name contains this text. A leading enemy_ is ignored.',
          ),
        ),
      }),
    ),
    [],
  ),
});

const missionPath = file('The mission.');
const missionName = assetName('mission', 'The name of a mission in missions/.');

const story = record('A story mission, and when it is flown.', {
  id: text('The id that other stories use for this one.', { defines: 'story', local: true, minLength: 1 }),
  file: union(
    'The mission: a path from the top of the pack, or a name in missions/.',
    [missionPath, missionName],
    (value) => (value === '' || isPath(String(value)) ? missionPath : missionName),
  ),
  label: optional(text('The name that players see.')),
  trigger: optional(
    union('When the story starts. Without a trigger, it waits until the next of another story names it.', [
      text('campaign_start, "after_sorties:N" or "frontline_reaches:TAG".'),
      record('The condition to wait for, counted from the start of the campaign.', wait),
    ]),
  ),
  locks_dynamic: optional(
    flag('Whether sorties stop while this story is due. The game ignores this, and stops them for every due story.'),
    false,
  ),
  theater: optional(text('The theater whose frontline set_frontline replaces.')),
  on_complete: optional(
    record('What happens when the player wins.', {
      set_frontline: optionalFile('The new frontline.'),
      unlock: optional(text('A theater that stays locked until this story is won.')),
      next: next('The next story, and the condition that it waits for.'),
    }),
    {},
  ),
  on_fail: optional(
    record(
      'What happens when the player loses. Only the first of set_frontline, next and unlock_dynamic applies. With none of them, the story is flown again.',
      {
        retry: optional(
          flag('Whether the story is flown again. The game ignores this, and decides by the other keys.'),
          true,
        ),
        set_frontline: optionalFile('The new frontline after the loss.'),
        next: next('The story to fly instead, immediately.'),
        unlock_dynamic: optional(flag('Whether to skip the story and continue with generated sorties.'), false),
      },
    ),
    {},
  ),
});

const root = record('A campaign: generated sorties, and the story missions between them.', {
  name: text('The name that players see. It is also the random seed for sorties.'),
  version: optional(text("The author's own version of the content.")),
  sides: list(
    'Side A and side B of the frontline rasters, in that order.',
    text('The name of a side.', { defines: 'side', local: true, minLength: 1 }),
    {
      minLength: 2,
      maxLength: 2,
    },
  ),
  pilot: optional(
    record('The player.', {
      side: optional(text('The side that the player flies for; the first by default.', { uses: 'side', local: true })),
      rank_table: optionalFile('The ranks.'),
      persistent_stats: optional(flag('Whether kills, losses and hours carry from one mission to the next.')),
    }),
    {},
  ),
  dynamic: optional(
    record('The generated sorties.', {
      enabled: optional(flag('Whether sorties are generated.'), true),
      theaters: optional(
        list('The theaters. Sorties come from the first theater that has a usable template.', theater),
        [],
      ),
    }),
  ),
  story: optional(list('The story missions. If several are due, the first one is flown.', story), []),
});

/** A campaign file as it is written. */
export type Campaign = Infer<typeof root>;
export type CampaignWithDefaults = Filled<typeof root>;

export const schema = defineSchema(root, {
  rejection: 'The game rejects the campaign or misreads it.',
  mistyped: 'The game rejects the campaign or misreads it.',
  nullIsAbsent: true,
});
