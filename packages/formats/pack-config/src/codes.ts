import { type Explanation, Sample } from '@fl/core/format';

const manifest = new Sample({
  'manifest.toml': `[mod]
name       = "Demo"
id         = "demo"
version    = "1.0.0"
engine-api = "1.0"
priority   = 50
`,
});
const withManifestLines = (lines: string) => manifest.replacing('50\n', `50\n${lines}\n`);
const hashed = withManifestLines(`\n[files]\n"ai/patrol.lua" = "${'0123456789abcdef'.repeat(4)}"`);

const playlist = new Sample({
  'data/playlist.toml': `[[states]]
id     = "Menu"
tracks = ["music/theme"]

[[states]]
id     = "Debrief"
tracks = ["music/calm"]
`,
});

const livery = new Sample({
  'liveries/desert.toml': `[livery]
name     = "Desert"
aircraft = "demo:hawk"

[textures]
hawk.diffuse = "hawk_desert"
`,
});

const theater = new Sample({
  'theaters/coast.toml': `[theater]
id     = "coast"
bounds = { min_lat = 36.0, min_lon = -117.0, max_lat = 38.0, max_lon = -114.0 }
`,
});

const RUNWAY = '\n[[runway]]\nheading_deg = 90.0\nlength_m    = 2400.0\nwidth_m     = 45.0\n';
const airport = new Sample({
  'airports/mesa.toml': `[airport]
id   = "demo:mesa"
name = "Mesa Field"
lat  = 36.5
lon  = -115.5
${RUNWAY}`,
});

const WAR_ROW = 'war_state = { hostile_dwell = 0 }\n';
const policy = new Sample({
  'zones/border.toml': `[policy]
id   = "border"
name = "Border"

[escalation]
peacetime = { warning_dwell = 30, intercept_dwell = 60, hostile_dwell = 120 }
elevated  = { hostile_dwell = 60 }
conflict  = { hostile_dwell = 20 }
${WAR_ROW}`,
});

const ranks = new Sample({
  'ranks/ranks.toml': `[[ranks]]
id        = "cadet"
title     = "Cadet"
min_score = 100

[[ranks]]
id        = "captain"
title     = "Captain"
min_score = 2000
`,
});

const RED_TEAM = '\n[[teams.team]]\nid = "red"\n';
const MODE = '[mode]\nid = "demo:duel"\n\n';
const teams = new Sample({
  'modes/duel.toml': `${MODE}[teams]\nuse_mission_sides = false\n\n[[teams.team]]\nid       = "blue"\ncapacity = 8\n${RED_TEAM}`,
});
const modeWith = (tables: string) => new Sample({ 'modes/duel.toml': MODE + tables });

/** The diagnostics of a pack's small TOML files. */
export const codes = {
  'airport/no-runway': {
    severity: 'warning',
    meaning:
      'An airport that accepts landings has no runway, so the terrain is not flattened and there is nowhere to land.',
    example: airport.brokenBy(RUNWAY, ''),
  },
  'airport/placement': {
    severity: 'error',
    meaning:
      'An airport needs either lat and lon, or world_x and world_z. The game skips an airport that has neither pair, or both.',
    example: airport.brokenBy('lon  = -115.5\n', ''),
  },
  'config/repeated-id': {
    severity: 'error',
    meaning: 'Two playlist states, teams, ranks or HUD elements in one file have the same id.',
    example: playlist.brokenBy('Debrief', 'Menu'),
  },
  'livery/bare-aircraft': {
    severity: 'warning',
    meaning:
      'A livery must refer to its aircraft by def id, which includes a namespace. An asset name matches no entity, so the game never offers the livery.',
    example: livery.brokenBy('demo:hawk', 'hawk'),
  },
  'livery/empty': {
    severity: 'warning',
    meaning: 'A livery, or one of its maps, has no texture, so the aircraft keeps its default paint.',
    example: livery.brokenBy('hawk.diffuse = "hawk_desert"\n', ''),
  },
  'livery/flat-key': {
    severity: 'error',
    meaning:
      'Quotes turn "slot.map" into a single key, but the game expects a table of maps for each slot. The game does not load the livery.',
    example: livery.brokenBy('hawk.diffuse', '"hawk.diffuse"'),
  },
  'livery/unknown-map': {
    severity: 'warning',
    meaning: 'A slot has only three maps: diffuse, normal and orm. The game never uses a texture for any other map.',
    example: livery.brokenBy('diffuse', 'difuse'),
  },
  'manifest/bad-hash': {
    severity: 'error',
    meaning: 'A value in [files] is not a SHA-256 of 64 hex digits, so the pack fails verification.',
    example: hashed.brokenBy('ef"', '"'),
  },
  'manifest/depends-on-itself': {
    severity: 'warning',
    meaning:
      "A pack lists its own id in depends. This usually means that it was copied from the pack that it extends, and still has that pack's id.",
    example: withManifestLines('depends    = ["base"]').brokenBy('"base"', '"demo"'),
  },
  'manifest/engine-api': {
    severity: 'error',
    meaning: 'The game only loads a pack if the major version of engine-api (the part before the first dot) is 1.',
    example: manifest.brokenBy('"1.0"', '"2.0"'),
  },
  'manifest/outside-pack': {
    severity: 'error',
    meaning: 'A path in [files] is absolute or points outside the pack, so the file cannot be verified.',
    example: hashed.brokenBy('ai/', '../'),
  },
  'manifest/unknown-signer': {
    severity: 'warning',
    meaning: 'signed-by is neither "community" nor "maintainer", so the pack counts as unsigned.',
    example: withManifestLines('\n[mod.trust]\nsigned-by = "community"').brokenBy('community', 'comunity'),
  },
  'manifest/unsafe-name': {
    severity: 'error',
    meaning:
      'The name, id or namespace is not a valid folder name on every system, or the namespace contains a colon. (The default namespace is the id.) The game does not load the pack.',
    example: manifest.brokenBy('"Demo"', '"F/A-18 Demo"'),
  },
  'mode/large-team': {
    severity: 'warning',
    meaning: 'A team allows more than 128 players, which is more than a server is expected to support.',
    example: teams.brokenBy('= 8', '= 800'),
  },
  'mode/no-room': {
    severity: 'error',
    meaning:
      "Every team has a capacity, and the total is less than two players. The game's validator rejects the mode.",
    example: teams.brokenBy(`8\n${RED_TEAM}`, '1\n'),
  },
  'mode/too-few-teams': {
    severity: 'warning',
    meaning: "A mode that does not use the mission's sides lists fewer than two teams.",
    example: teams.brokenBy(RED_TEAM, ''),
  },
  'mode/unreachable-score': {
    severity: 'warning',
    meaning: 'The mode has a score limit, but nothing gives points, so the limit never ends the match.',
    example: modeWith('[scoring]\npoints_per_kill = 1\nscore_limit     = 10\n').brokenBy('= 1\n', '= 0\n'),
  },
  'mode/unused-teams': {
    severity: 'warning',
    meaning:
      'The mode lists its own teams, but use_mission_sides is true (the default). The listed teams are not used.',
    example: teams.brokenBy('false', 'true'),
  },
  'mode/warm-up': {
    severity: 'error',
    meaning: 'The warm-up is as long as the time limit, so the match would end before it starts.',
    example: modeWith('[match]\ntime_limit_min = 10\nwarmup_s       = 60\n').brokenBy('60', '600'),
  },
  'playlist/no-tracks': {
    severity: 'warning',
    meaning: "A state in the playlist has no tracks, so none of the pack's music plays in that state.",
    example: playlist.brokenBy('"music/calm"', ''),
  },
  'playlist/unknown-state': {
    severity: 'warning',
    meaning:
      "The id is not one of the game's five music states, so its tracks never play. State ids are case-sensitive.",
    example: playlist.brokenBy('Debrief', 'Debreif'),
  },
  'policy/falling-dwell': {
    severity: 'error',
    meaning:
      'The dwell times of an alert level decrease. All three are measured from entering the zone, so each must be at least as long as the one before. The game rejects the policy.',
    example: policy.brokenBy('intercept_dwell = 60', 'intercept_dwell = 15'),
  },
  'policy/omitted-level': {
    severity: 'warning',
    meaning:
      'The policy has no row for an alert level, so all dwell times for that level are 0. An intruder can be shot as soon as it enters, with no warning.',
    example: policy.brokenBy(WAR_ROW, ''),
  },
  'policy/unknown-level': {
    severity: 'error',
    meaning: 'A row uses an alert level that the game does not have. The game rejects the policy.',
    example: policy.brokenBy('war_state', 'wartime'),
  },
  'ranks/score-order': {
    severity: 'warning',
    meaning: 'A rank does not need more points than the rank before it, so a pilot never holds one of the two.',
    example: ranks.brokenBy('2000', '20'),
  },
  'theater/bad-bounds': {
    severity: 'error',
    meaning:
      'The bounds are not a valid box. min_lat must be below max_lat, and the box may span at most 180 degrees of longitude. A span of 0 is only a warning.',
    example: theater.brokenBy('-117.0', '-111.0'),
  },
  'theater/file-name': {
    severity: 'warning',
    meaning: 'The game looks for a theater in theaters/<id>.toml, but the name of this file does not match its id.',
    example: theater.brokenBy('"coast"', '"shore"'),
  },
} satisfies Record<string, Explanation>;

/** The code of a diagnostic from this package. */
export type Code = keyof typeof codes;
