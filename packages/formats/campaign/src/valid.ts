import type { Mission } from '@fl/mission';
import { type Draw, fill } from '@fl/testing';
import { writeYaml } from '@fl/yaml/arbitraries';
import type { Campaign } from './campaign/schema';
import { type CampaignState, SAVE_VERSION, schema as saveSchema } from './save/schema';
import type { Fill, Template } from './template/schema';

type Story = NonNullable<Campaign['story']>[number];
type Theater = NonNullable<NonNullable<Campaign['dynamic']>['theaters']>[number];

const frontline = (draw: Draw): string => `frontlines/${draw.name()}.png`;
const wait = (draw: Draw) => draw.optional({ after_sorties: draw.integer(0, 9), frontline_reaches: draw.name() });

function theaterOf(draw: Draw, sides: readonly string[]): Theater {
  const units = draw.list(1, 3, () => draw.name());
  const forces = () => Object.fromEntries(units.map((unit) => [unit, draw.integer(1, 40)]));
  return {
    id: draw.name(),
    ...draw.optional({ initial_frontline: frontline(draw) }),
    frontline_grid: { cols: draw.integer(1, 512), rows: draw.integer(1, 512) },
    ground_units: Object.fromEntries(sides.map((side) => [side, forces()])),
    templates: draw.list(1, 3, () => ({
      file: `templates/${draw.name()}.yaml`,
      ...draw.optional({ role: draw.pick(['cap', 'strike']), weight: draw.integer(1, 5), requires: draw.pick(units) }),
    })),
  };
}

/** Each story leads to the next, so all can be reached from the first. */
function storiesOf(draw: Draw, theaters: readonly string[]): Story[] {
  const ids = draw.list(1, 4, () => draw.name());
  return ids.map((id, index) => {
    const following = ids[index + 1];
    const triggers = ['after_sorties:3', `frontline_reaches:${draw.name()}`, { after_sorties: 2, ...wait(draw) }];
    const setbacks = [
      { retry: true },
      { retry: false, unlock_dynamic: true },
      { set_frontline: frontline(draw) },
      // The game takes a wait here, but ignores it.
      { next: { ...(draw.chance(0.4) && wait(draw)), id: draw.pick(ids) } },
    ];
    return {
      id,
      file: draw.pick([`missions/${id}.yaml`, id]),
      ...draw.optional({ label: draw.phrase(), trigger: draw.pick(triggers), locks_dynamic: draw.chance() }),
      ...(index === 0 && { trigger: 'campaign_start' }),
      theater: draw.pick(theaters),
      on_complete: {
        ...draw.optional({ set_frontline: frontline(draw), unlock: draw.pick(theaters) }),
        ...(following && { next: { ...wait(draw), id: following } }),
      },
      ...draw.optional({ on_fail: draw.pick(setbacks) }),
    };
  });
}

/** A campaign whose stories name each other and its theaters. */
export function validCampaign(draw: Draw): Campaign {
  const sides = [draw.name(), draw.name()];
  const theaters = draw.list(1, 3, () => theaterOf(draw, sides));
  const pilot = { side: draw.pick(sides), rank_table: `ranks/${draw.name()}.toml`, persistent_stats: draw.chance() };
  return {
    name: draw.phrase(),
    ...draw.optional({ version: `1.${draw.integer(0, 9)}.0`, pilot: draw.optional(pilot) }),
    sides,
    dynamic: { ...draw.optional({ enabled: draw.chance() }), theaters },
    story: storiesOf(
      draw,
      theaters.map(({ id }) => id),
    ),
  };
}

/** A saved campaign. */
export function validSave(draw: Draw): CampaignState {
  const unlessEmpty = (usual: () => unknown) => {
    const items = usual() as unknown[];
    return items.length > 0 ? items : undefined;
  };
  return fill(draw, saveSchema.root, {
    fl: () => SAVE_VERSION,
    rng: () => String(BigInt(draw.integer(0, 2 ** 32 - 1)) * BigInt(draw.integer(1, 2 ** 32 - 1))),
    trigger: () => draw.pick(['campaign_start', 'after_sorties:3', `frontline_reaches:${draw.name()}`]),
    frontline: () => frontline(draw),
    story: unlessEmpty,
    theater: unlessEmpty,
  });
}

const placeholder = (name: string): string => `\${${name}}`;
const NUMBER_HOLES = ['target_area.x', 'target_area.y', 'target_area.z', 'ingress.x', 'ingress.z'].map(placeholder);

/** A mission made into a template, with placeholders in its name and in the places of some objects. */
export function templateFrom(draw: Draw, mission: Mission): Template {
  const place = (side: string): Fill => ({
    from: 'frontline',
    side,
    ...draw.optional({ prefer: 'contested', min_distance_km: draw.integer(0, 200) }),
  });
  const fills: Record<string, Fill>[] = [
    { target_area: place('enemy') },
    { ingress: place('friendly') },
    { opfor: { from: 'ground_units', side: 'enemy', ...draw.optional({ scale: draw.number(0, 1) }) } },
    { player_flight: draw.optional({ size: '2..4' }) },
  ];
  return {
    template: { role: draw.pick(['cap', 'strike', 'sead']), fills },
    ...mission,
    name: `Sortie to ${placeholder(draw.pick(['target_area.name', 'theater.id']))}`,
    objects: mission.objects.map((object) => ({
      ...object,
      pos: object.pos.map((number) => (draw.chance() ? draw.pick(NUMBER_HOLES) : number)),
    })),
  } as Template;
}

/** A placeholder that becomes a number must not be quoted, so a number stands in for it while the file is laid out. */
export function writeTemplate(template: Template, draw: Draw): string {
  const standIn = (text: string): number => 987_654_000 + NUMBER_HOLES.indexOf(text);
  const value = JSON.parse(JSON.stringify(template), (_, item) => (NUMBER_HOLES.includes(item) ? standIn(item) : item));
  const text = new TextDecoder().decode(writeYaml(value, draw));
  return NUMBER_HOLES.reduce((filled, name) => filled.replaceAll(String(standIn(name)), () => name), text);
}
