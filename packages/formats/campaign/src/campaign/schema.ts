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

const PATH = 'A path from the top of the pack, with its extension.';
const file = (description: string) => text(`${description} ${PATH}`, { uses: 'file', minLength: 1 });
/** The game takes "" for no file. */
const optionalFile = (description: string) => optional(text(`${description} ${PATH}`, { uses: 'file' }));

/** Whether a story's `file` is a path, as opposed to the name of a mission. */
export function isPath(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

const wait = {
  after_sorties: optional(
    integer('How many generated sorties, won or lost, come first.', {
      min: 0,
      outOfRange: { severity: 'warning', outcome: 'The story is due at once.' },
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
        'How many there are of each kind of unit. The names are free.',
        integer('How many.', { min: 0, outOfRange: { severity: 'warning', outcome: 'The game counts it as none.' } }),
      ),
    ),
    {},
  ),
  templates: optional(
    list(
      'What sorties are drawn from.',
      record('One kind of sortie.', {
        role: optional(text('A free tag for it, such as cap or strike.'), ''),
        file: file('The template.'),
        weight: optional(
          integer('How often it is drawn, relative to the others.', {
            min: 1,
            outOfRange: { severity: 'warning', outcome: 'The game takes it as 1.' },
          }),
          1,
        ),
        requires: optional(
          text('It is drawn only while the enemy has a unit whose name contains this, less any leading enemy_.'),
        ),
      }),
    ),
    [],
  ),
});

const missionPath = file('The mission.');
const missionName = assetName('mission', 'The name of a mission in missions/.');

const story = record('A written mission, and when it is flown.', {
  id: text('The name that other stories call it by.', { defines: 'story', local: true, minLength: 1 }),
  file: union(
    'The mission: a path from the top of the pack, or a name in missions/.',
    [missionPath, missionName],
    (value) => (value === '' || isPath(String(value)) ? missionPath : missionName),
  ),
  label: optional(text('The name that players see.')),
  trigger: optional(
    union('When it becomes due. Without one, it waits for the next of another story.', [
      text('campaign_start, "after_sorties:N" or "frontline_reaches:TAG".'),
      record('What it waits for from the start of the campaign.', wait),
    ]),
  ),
  locks_dynamic: optional(
    flag('Whether sorties stop while it is due. The game stops them for every due story.'),
    false,
  ),
  theater: optional(text('The theater whose frontline set_frontline replaces.')),
  on_complete: optional(
    record('What winning it does.', {
      set_frontline: optionalFile('The frontline from then on.'),
      unlock: optional(text('A theater that gives no sorties until then.')),
      next: next('The story to arm, and what that waits for.'),
    }),
    {},
  ),
  on_fail: optional(
    record(
      'What losing it does. Only the first of set_frontline, next and unlock_dynamic applies; with none, it is flown again.',
      {
        retry: optional(flag('Whether it is flown again. The game goes by the other keys instead.'), true),
        set_frontline: optionalFile('The frontline after the setback.'),
        next: next('The story to fly instead, at once.'),
        unlock_dynamic: optional(flag('Whether to drop the story and go on with the war.'), false),
      },
    ),
    {},
  ),
});

const root = record('A campaign: generated sorties, and the written missions between them.', {
  name: text('The name that players see. It also seeds the draw of sorties.'),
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
    record('The generated war.', {
      enabled: optional(flag('Whether sorties are generated.'), true),
      theaters: optional(list('Where it is fought. Sorties come from the first that can give one.', theater), []),
    }),
  ),
  story: optional(list('The written missions. Of those that are due, the first is flown.', story), []),
});

/** A campaign file as it is written. */
export type Campaign = Infer<typeof root>;
export type CampaignWithDefaults = Filled<typeof root>;

export const schema = defineSchema(root, {
  rejection: 'The game rejects the campaign or misreads it.',
  mistyped: 'The game rejects the campaign or misreads it.',
  nullIsAbsent: true,
});
