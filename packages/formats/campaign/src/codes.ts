// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the placeholders of mission templates

import { type Explanation, Sample } from '@fl/core/format';
import { REUSE_EXAMPLE } from '@fl/fighters-common/internal';
import { blank, paint } from '@fl/frontline-png';

const war = new Sample({
  'missions/war.yaml': `name: Coast War
sides: [blue, red]
pilot: { side: blue }
dynamic:
  enabled: true
  theaters:
    - id: coast
      initial_frontline: frontlines/start.png
      frontline_grid: { cols: 24, rows: 20 }
      ground_units:
        red: { sam: 2, armor: 6 }
      templates:
        - { role: cap, file: templates/cap.yaml }
        - { role: sead, file: templates/cap.yaml, requires: enemy_sam }
story:
  - id: opening
    file: missions/patrol.yaml
    trigger: campaign_start
    theater: coast
    on_complete:
      set_frontline: frontlines/start.png
      unlock: coast
      next: { after_sorties: 2, id: finale }
  - id: finale
    file: missions/patrol.yaml
`,
});

const tale = new Sample({
  'missions/tale.yaml': `name: Short Tale
sides: [blue, red]
dynamic: { enabled: false }
story:
  - { id: opening, file: missions/patrol.yaml, trigger: campaign_start }
`,
});

const HEADER = 'template:\n  role: cap\n  fills:\n    - ingress: { from: frontline, side: friendly }\n';
const cap = new Sample({
  'templates/cap.yaml': `${HEADER}name: Patrol
map: world
layer: clear
time: { hour: 9, minute: 30 }
wind: { heading: 270, speed: 4 }
sides: [blue]
objects:
  - type: builtin:debug-entity
    id: lead
    side: blue
    pos: [\${ingress.x}, \${ingress.y}, \${ingress.z}]
    heading: 90
    start: ground
    player: true
triggers: []
`,
});

const pack = cap.with({
  'manifest.toml': '[mod]\nname = "Demo"\nid = "demo"\nversion = "1.0"\nengine-api = "1.0"\npriority = 10\n',
  'REUSE.toml': REUSE_EXAMPLE,
  'theaters/coast.toml': `[theater]
id     = "coast"
name   = "The Coast"
bounds = { min_lat = 36.0, min_lon = -117.0, max_lat = 38.0, max_lon = -114.0 }
`,
  'missions/war.yaml': `name: Coast War
sides: [blue, red]
dynamic:
  theaters:
    - id: coast
      initial_frontline: frontlines/start.png
      frontline_grid: { cols: 24, rows: 20 }
      templates:
        - { role: cap, file: templates/cap.yaml }
`,
  'frontlines/start.png': () => heldBy(0),
});

function heldBy(side: 0 | 1): Uint8Array {
  return paint(blank({ cols: 24, rows: 20 }), () => ({ state: 'held', side, strength: 100 })).bytes();
}

const save = new Sample({
  'war.flsave': 'sorties=0\nrng=42\ndynamic_counter=0\ncompleted=\nreached=\nstory=opening;1;0;0;campaign_start\n',
});

/** The diagnostics of campaigns, templates and saves. */
export const codes = {
  'campaign/bad-trigger': {
    severity: 'error',
    meaning:
      'A story\'s trigger must be campaign_start, { after_sorties: N } or { frontline_reaches: TAG }. You can also write the last two as one string without a space, such as "after_sorties:N". With any other trigger, the story does not start when it should.',
    example: war.brokenBy('campaign_start', 'campain_start'),
  },
  'campaign/contradictory-on-fail': {
    severity: 'warning',
    meaning:
      'Part of on_fail has no effect. The game only applies the first of set_frontline, next and unlock_dynamic. If none of them is set, the story is flown again.',
    example: war
      .replacing('    theater: coast\n', '    theater: coast\n    on_fail: { retry: true }\n')
      .brokenBy('retry: true', 'retry: false'),
  },
  'campaign/duplicate-id': {
    severity: 'error',
    meaning:
      "Two stories, two theaters or the two sides have the same id. The game rejects duplicate stories and theaters. With duplicate sides, the player's own side becomes the enemy.",
    example: tale.brokenBy('[blue, red]', '[blue, blue]'),
  },
  'campaign/empty': {
    severity: 'error',
    meaning: 'The campaign has no theaters and no stories, so the game does not load it.',
    example: tale.brokenBy('  - { id: opening, file: missions/patrol.yaml, trigger: campaign_start }\n', ''),
  },
  'campaign/empty-value': {
    severity: 'error',
    meaning: 'A key that names a side, theater, frontline or tag has no value. The game reads that as the name "null".',
    example: war.brokenBy('requires: enemy_sam', 'requires: ~'),
  },
  'campaign/frontline-without-theater': {
    severity: 'error',
    meaning:
      "A story has set_frontline, but no theater key that says which theater's frontline to replace. The game rejects the campaign.",
    example: war.brokenBy('    theater: coast\n', ''),
  },
  'campaign/misread-number': {
    severity: 'error',
    meaning:
      'The game reads a number differently from how it looks. A whole number with a leading zero is octal, so 024 is 20. The game also does not accept 24.0 where it needs a whole number.',
    example: war.brokenBy('cols: 24', 'cols: 024'),
  },
  'campaign/never-drawn': {
    severity: 'warning',
    meaning:
      'The enemy starts with no unit that matches the requires of a template. Units are never added, so the template is never used.',
    example: war.brokenBy('enemy_sam', 'enemy_ship'),
  },
  'campaign/no-start': {
    severity: 'warning',
    meaning: 'A new campaign has nothing to fly: no story is due, and no unlocked theater has a template.',
    example: war.brokenBy('    trigger: campaign_start\n', ''),
  },
  'campaign/no-theaters': {
    severity: 'warning',
    meaning: 'dynamic is enabled but lists no theater, so only the stories are flown.',
    example: tale.brokenBy('false', 'true'),
  },
  'campaign/unknown-side': {
    severity: 'error',
    meaning:
      'pilot.side is not listed in sides, so the game rejects the campaign. An unknown side in ground_units is only a warning: the game ignores those units.',
    example: war.brokenBy('side: blue', 'side: bleu'),
  },
  'campaign/unknown-story': {
    severity: 'error',
    meaning: 'A next refers to a story that is not in the campaign. The game rejects the campaign.',
    example: war.brokenBy('id: finale }', 'id: final }'),
  },
  'campaign/unknown-theater': {
    severity: 'error',
    meaning: "A story's theater or unlock is not listed in dynamic.theaters. The game rejects the campaign.",
    example: war.brokenBy('unlock: coast', 'unlock: cost'),
  },
  'campaign/unreachable-story': {
    severity: 'warning',
    meaning: 'A story has no trigger, and no chain of next leads to it from a story that has one. It is never flown.',
    example: war.brokenBy('      next: { after_sorties: 2, id: finale }\n', ''),
  },
  'save/bad-value': {
    severity: 'error',
    meaning: 'In a saved campaign, rng is not a 64-bit number, or a story has an invalid trigger.',
    example: save.brokenBy('42', '4x2'),
  },
  'save/newer-version': {
    severity: 'error',
    meaning: 'The saved campaign was written by a newer release of fl. Update fl to read it.',
    example: save.brokenBy('rng=', 'fl=2\nrng='),
  },
  'save/syntax': {
    severity: 'error',
    meaning: 'A line in a saved campaign has no "=", or a story or theater line is missing some fields.',
    example: save.brokenBy(';0;0;campaign_start', ''),
  },
  'template/bad-fill': {
    severity: 'error',
    meaning:
      'The game fills placeholders as plain text. After this one is filled, YAML no longer reads it as a single value or as one list in brackets.',
    example: cap
      .replacing('name: Patrol', 'name: "${ingress.pos} patrol"')
      .brokenBy('"${ingress.pos} patrol"', '${ingress.pos} patrol'),
  },
  'template/broken-header': {
    severity: 'error',
    meaning:
      'The game removes the header only up to the first line that is not indented, even if that line is a comment. The rest of the header stays in every sortie.',
    example: cap.replacing('  fills:', '  # where to start\n  fills:').brokenBy('  # where', '# where'),
  },
  'template/ignored-option': {
    severity: 'info',
    meaning:
      'The game ignores the options prefer, min_distance_km, scale and size. Only fl campaign with --fills declared uses them.',
    example: cap.brokenBy('friendly }', 'friendly, min_distance_km: 60 }'),
  },
  'template/no-fill': {
    severity: 'error',
    meaning: 'A placeholder uses a name that the header does not declare, or that the game does not fill.',
    example: cap.brokenBy('ingress.x', 'ingres.x'),
  },
  'template/no-header': {
    severity: 'warning',
    meaning: "A template has no template: header, or its header has no role. The game's validator warns about this.",
    example: cap.brokenBy('  role: cap\n', ''),
  },
  'template/no-place': {
    severity: 'error',
    meaning:
      'A template uses target_area or ingress, but its theater has no frontline, or the frontline has no ground of the needed side. The placeholder cannot be filled.',
    example: pack.brokenWith(
      { 'frontlines/start.png': () => heldBy(1) },
      {
        bad: 'A frontline that is all enemy ground, for a template that uses ingress.',
        good: 'A frontline with friendly ground.',
      },
    ),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
