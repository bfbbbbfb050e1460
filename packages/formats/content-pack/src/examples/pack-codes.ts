import { type Explanation, Sample } from '@fl/core/format';
import { REUSE_EXAMPLE } from '@fl/fighters-common/internal';
import { codes as flightCodes } from '@fl/flight-model/codes';
import { encodePng } from '@fl/png';
import { SCRIPT } from './asset-codes';
import { wedgeGlb } from './meshes';
import { moved } from './moved';
import { vorbisSilence } from './sounds';
import { greyKtx2 } from './textures';

const MANIFEST = `[mod]
name       = "Demo"
id         = "demo"
version    = "1.0.0"
engine-api = "1.0"
priority   = 50
`;

const EYEBALL = `[sensor]
id              = "demo:eyeball"
name            = "Eyeball"
type            = "visual"
omnidirectional = true

[search]
max_range_nm = 6.0
pod          = 0.1
`;

const TRUCK = `[entity]
id       = "demo:truck"
name     = "Truck"
category = "ground_vehicle"
max_hp   = 40.0
mesh     = "truck"
`;

const DART = `[weapon]
id       = "demo:dart"
name     = "Dart"
type     = "missile"
category = "air-to-air"

[seeker]
type      = "ir"
sensor_id = "demo:eyeball"

[performance]
max_range_nm      = 8.0
motor_burn_time_s = 3.0

[warhead]
blast_radius_ft = 20.0
damage          = 60.0

[load]
weight_lb   = 180.0
drag_factor = 0.001
`;

const BODY =
  '[flight_model]\nmass_kg   = 900.0\nfuel_kg   = 0.0\nixx_kg_m2 = 500.0\niyy_kg_m2 = 900.0\nizz_kg_m2 = 900.0\n';
const BARGE = `[aircraft]\nname = "Barge"\ntype = "vessel"\n\n${BODY}\n[vessel]\nmax_thrust_n  = 4000.0\nmax_speed_mps = 6.0\n`;
const LIFTER = `[aircraft]\nname = "Lifter"\ntype = "multirotor"\n\n${BODY}\n[multirotor]\nrotor_count        = 8\nrotor_thrust_max_n = 2000.0\nrotor_arm_m        = 2.0\nyaw_torque_nm      = 300.0\n`;
const DECK =
  'flight_model = "barge"\naccepts_landings = true\n\n[deck]\nlength_m = 40.0\nwidth_m  = 20.0\nheight_m = 3.0\n';
const THEATER =
  '[theater]\nid      = "coast"\nbounds  = { min_lat = 36.0, min_lon = -117.0, max_lat = 38.0, max_lon = -114.0 }\nterrain = "world"\n';
const RANKS = '[[ranks]]\nid        = "cadet"\ntitle     = "Cadet"\nmin_score = 0\nicon      = "icons/cadet.png"\n';
const MISSION = `name: Drive
map: world
layer: world_clear
time: { hour: 9, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - type: demo:truck
    id: truck
    side: blue
    pos: [0, 0, 0]
    heading: 0
    loadout: ["builtin:cannon"]
    player: true
triggers:
  - on: timer(60)
    do: mission_success
`;
/** The SHA-256 of a line feed. */
const HASH = '01ba4719c80b6fe911b091a7c05124b64eeece964e09c058ef8f9805daca546b';

const greyPng = () => encodePng({ width: 2, height: 2, bitDepth: 8, colorType: 'grey', samples: new Uint8Array(4) });
const mesh = () => wedgeGlb();

const pack = new Sample({ 'manifest.toml': MANIFEST, 'REUSE.toml': REUSE_EXAMPLE });
const truck = pack.with({ 'entities/truck.toml': TRUCK, 'aircraft/truck.glb': mesh });
const truckWith = (lines: string) => truck.with({ 'entities/truck.toml': TRUCK + lines });
const eyeball = pack.with({ 'sensors/eyes.toml': EYEBALL });
const lookout = truckWith('sensors  = ["demo:eyeball"]\n').with(eyeball.files);
const namingSensor = (id: string) => lookout.brokenBy('["demo:eyeball"]', `["${id}"]`);
const ranks = pack.with({ 'ranks/ranks.toml': RANKS, 'icons/cadet.png': greyPng });
const painted = pack.with({
  'aircraft/truck.glb': () => wedgeGlb({ images: [{ uri: '../textures/truck_diffuse.ktx2' }] }),
  'textures/truck_diffuse.ktx2': () => greyKtx2(),
});

const sortie = truckWith('\n[[hardpoints]]\nslot    = 0\nallowed = ["builtin:cannon"]\ndefault = ""\n').with({
  'missions/drive.yaml': MISSION,
});

/** The diagnostics that need the whole pack. */
export const packCodes = {
  'pack/capital-letters': {
    severity: 'error',
    meaning:
      'The game converts a name to lower case before it looks for the file, so a path with capital letters works on Windows but fails on Linux. This is only a warning if nothing refers to the file.',
    example: moved(truck, 'aircraft/truck.glb', 'aircraft/Truck.glb'),
  },
  'pack/deck-without-vessel': {
    severity: 'warning',
    meaning: 'An entity with a flight deck has a flight model that is not a vessel.',
    example: truckWith(DECK).with({ 'aircraft/barge.toml': BARGE }).brokenWith({ 'aircraft/barge.toml': LIFTER }),
  },
  'pack/duplicate-id': {
    severity: 'error',
    meaning:
      'Two files of the same kind in one pack have the same id, so the game keeps only one. This is only a warning for airports (the first one is used), and for ids that differ in letter case where the game treats them as different.',
    example: eyeball
      .with({ 'sensors/scope.toml': EYEBALL.replace('demo:eyeball', 'demo:scope') })
      .brokenBy('demo:scope', 'demo:eyeball'),
  },
  'pack/factions': {
    severity: 'warning',
    meaning: 'The pack has a factions/ folder, which the game ignores. Each mission declares its own sides.',
    example: pack.brokenWith({ 'factions/blue.toml': 'name = "Blue"\n' }),
  },
  'pack/foreign-id': {
    severity: 'warning',
    meaning:
      'A def id has no namespace, or its namespace belongs to neither the pack nor a base. The game loads it, but this is almost always a mistake.',
    example: eyeball.brokenBy('demo:eyeball', 'dmeo:eyeball'),
  },
  'pack/hides-definition': {
    severity: 'error',
    meaning:
      "A definition has the same file name as one in a base, but a different id. The game only loads the file from the higher-priority pack, so the base's id no longer exists. This is only a warning if nothing uses that id.",
    example: {
      ...moved(pack.with({ 'sensors/scope.toml': EYEBALL }), 'sensors/scope.toml', 'sensors/eyes.toml'),
      base: {
        ...lookout.files,
        'manifest.toml': MANIFEST.replace('"demo"', '"base"').replace('50', '10'),
        'entities/truck.toml': `${TRUCK}sensors  = ["base:eyeball"]\n`.replace('demo:', 'base:'),
        'sensors/eyes.toml': EYEBALL.replace('demo:', 'base:'),
      },
    },
  },
  'pack/id-as-name': {
    severity: 'error',
    meaning: 'A def id is used where an asset name is needed. An asset name refers to a file, and has no namespace.',
    example: truck.brokenBy('= "truck"', '= "demo:truck"'),
  },
  'pack/letter-case': {
    severity: 'error',
    meaning:
      "A reference differs in letter case from the thing that it refers to. The game does not find an entity, weapon, airport, policy or built-in id in that case. It does find a pack's sensor, a theater or an asset, so for those this is only a note.",
    example: sortie.brokenBy('type: demo:truck', 'type: demo:Truck'),
  },
  'pack/misplaced-file': {
    severity: 'error',
    meaning:
      'A definition is not directly in the folder for its kind, or a mission ends in .yml. The game does not load the file. This is only a warning if nothing refers to it.',
    example: moved(lookout, 'sensors/eyes.toml', 'entities/eyes.toml'),
  },
  'pack/missing-asset': {
    severity: 'error',
    meaning: 'No file has this asset name. The game uses a placeholder, or nothing at all.',
    example: truck.brokenBy('= "truck"', '= "truk"'),
  },
  'pack/missing-def': {
    severity: 'error',
    meaning:
      "No file defines this id. This is only a warning for a zone's policy, an airport and a livery's aircraft, because the game can run without them.",
    example: namingSensor('demo:eyebal'),
  },
  'pack/missing-dependency': {
    severity: 'warning',
    meaning:
      'A pack in depends was not given as a base. fl then cannot check ids in other namespaces, and reports missing assets only as warnings.',
    example: pack.replacing('50\n', '50\ndepends    = []\n').brokenBy('[]', '["fl-base-pack"]'),
  },
  'pack/missing-file': {
    severity: 'error',
    meaning:
      'A path refers to a file that does not exist in the pack. Unlike an asset name, a path starts at the top of the pack and includes the extension.',
    example: ranks.brokenBy('icons/cadet.png', 'cadet.png'),
  },
  'pack/missing-seat': {
    severity: 'error',
    meaning:
      'A mission changes the crew of an entity that has no seats, or names a seat or role that the entity does not have.',
    example: sortie.brokenBy(
      '    player: true\n',
      '    player: true\n  - { type: demo:truck, id: escort, side: blue, pos: [9, 0, 0], heading: 0, crew: { skill: 0.5 } }\n',
    ),
  },
  'pack/missing-terrain': {
    severity: 'warning',
    meaning: 'A theater uses a terrain other than "world", and that terrain has no tiles.',
    example: pack.with({ 'theaters/coast.toml': THEATER }).brokenBy('"world"', '"moon"'),
  },
  'pack/missing-variant': {
    severity: 'error',
    meaning: "An entity's mesh_variant is not among the fl_variant tags on its mesh's nodes.",
    example: truckWith('mesh_variant = "tanker"\n')
      .with({
        'aircraft/truck.glb': () =>
          wedgeGlb({ nodes: [{ name: 'tank', mesh: 0, extras: { fl_variant: ['tanker'] } }] }),
      })
      .brokenBy('tanker', 'tankr'),
  },
  'pack/name-as-id': {
    severity: 'error',
    meaning:
      'A file name is used where a def id is needed. The game finds a definition by the id inside the file, not by the file name.',
    example: namingSensor('sensors/eyes.toml'),
  },
  'pack/no-licence-file': {
    severity: 'info',
    meaning:
      "The pack has no REUSE.toml, or the file declares nothing. The game runs without it, but the game's validator asks for one.",
    example: pack.brokenWith({ 'REUSE.toml': undefined }),
  },
  'pack/no-manifest': {
    severity: 'error',
    meaning:
      'The folder looks like a pack, but has no manifest.toml. If it also has no assets, fl treats it as part of a pack: this is then a warning, and asset names are not checked.',
    example: truck.brokenWith({ 'manifest.toml': undefined }),
  },
  'pack/no-player-slot': {
    severity: 'warning',
    meaning: 'No object of a mission has player: true, so the mission has no aircraft for a player to take.',
    example: sortie.brokenBy('    player: true\n', ''),
  },
  'pack/orphan-expectations': {
    severity: 'error',
    meaning: 'A <name>.expect.toml has no <name>.toml in the same folder, so there is no flight model to test.',
    example: moved(
      new Sample(flightCodes['flight/expectation-missed'].example.good),
      'aircraft/hawk.expect.toml',
      'aircraft/kite.expect.toml',
    ),
  },
  'pack/orphan-mesh': {
    severity: 'warning',
    meaning:
      'The game finds a level of detail or a shadow mesh by the name of the full mesh. No full mesh has this name, so the file is never used.',
    example: moved(
      truck.with({ 'aircraft/truck_lod0.glb': mesh }),
      'aircraft/truck_lod0.glb',
      'aircraft/lorry_lod0.glb',
    ),
  },
  'pack/path-as-name': {
    severity: 'error',
    meaning:
      'An asset name includes a folder or an extension that the game adds itself, so the game looks in the wrong place.',
    example: truck.brokenBy('= "truck"', '= "aircraft/truck.glb"'),
  },
  'pack/path-spelling': {
    severity: 'error',
    meaning:
      'A path differs from the file in letter case or has backslashes, so it works on Windows and fails on Linux.',
    example: ranks.brokenBy('icons/cadet.png', 'icons/Cadet.png'),
  },
  'pack/redundant-sensor': {
    severity: 'info',
    meaning: 'An entity has two sensors of the same type, and one of them is not better than the other in any value.',
    example: lookout
      .with({ 'sensors/scope.toml': EYEBALL.replace('demo:eyeball', 'demo:scope').replace('6.0', '2.0') })
      .brokenBy('["demo:eyeball"]', '["demo:eyeball", "demo:scope"]'),
  },
  'pack/short-seeker': {
    severity: 'warning',
    meaning:
      "The range of a weapon's seeker is less than a quarter of the weapon's range, so it cannot see distant targets.",
    example: eyeball.with({ 'weapons/dart.toml': DART }).brokenBy('= 8.0', '= 80.0'),
  },
  'pack/sound-preset': {
    severity: 'warning',
    meaning:
      "A sound's name is close to one of the five effects that a pack can replace, but is not exactly the same. The game plays the built-in effect instead.",
    example: moved(
      pack.with({ 'audio/sfx/explosion.ogg': () => vorbisSilence() }),
      'audio/sfx/explosion.ogg',
      'audio/sfx/explosions.ogg',
    ),
  },
  'pack/stale-hash': {
    severity: 'error',
    meaning: 'A file no longer has the SHA-256 that [files] in the manifest gives, so the pack fails verification.',
    example: pack
      .with({ 'manifest.toml': `${MANIFEST}\n[files]\n"manual/truck.md" = "${HASH}"\n`, 'manual/truck.md': '\n' })
      .brokenWith({ 'manual/truck.md': 'Edited.\n' }),
  },
  'pack/store-not-allowed': {
    severity: 'error',
    meaning:
      "A mission's loadout puts a store on a hardpoint that does not allow it, or has more stores than the entity has hardpoints. The game silently drops the store.",
    example: sortie.brokenBy('loadout: ["builtin:cannon"]', 'loadout: ["builtin:bomb"]'),
  },
  'pack/texture-not-built': {
    severity: 'info',
    meaning:
      "A mesh's texture is not in textures/, but its PNG master is in a textures-src folder. This is normal in a pack's sources, but is a mistake in a release.",
    example: painted
      .with({ 'aircraft/textures-src/truck_diffuse.png': greyPng })
      .brokenWith(
        { 'textures/truck_diffuse.ktx2': undefined },
        { bad: 'A pack with only the master.', good: 'The pack with the KTX2 built.' },
      ),
  },
  'pack/texture-without-master': {
    severity: 'warning',
    meaning:
      "A mesh's texture is not in textures/, and there is no PNG master to build it from, so it will be missing from the release too.",
    example: painted.brokenWith(
      { 'textures/truck_diffuse.ktx2': undefined },
      { bad: 'A mesh whose texture is missing.', good: 'The pack with the texture.' },
    ),
  },
  'pack/too-large': {
    severity: 'error',
    meaning:
      'The game does not load a file that is over its size limit. The limits are 512 KiB for Lua, 1 MiB for TOML, 4 MiB for YAML, 16 MiB for terrain, 50 MiB for a mesh, 128 MiB for a texture and 256 MiB for audio.',
    example: pack
      .with({ 'ai/patrol.lua': SCRIPT })
      .brokenWith(
        { 'ai/patrol.lua': () => SCRIPT.padEnd(600_000) },
        { bad: 'A script of 600 kB.', good: 'A short script.' },
      ),
  },
  'pack/unknown-folder': {
    severity: 'warning',
    meaning: 'The game does not read this folder, and nothing in the pack refers to a file in it.',
    example: moved(pack.with({ 'manual/truck.md': '# Truck\n' }), 'manual/truck.md', 'manuals/truck.md'),
  },
  'pack/wrong-kind-of-file': {
    severity: 'error',
    meaning:
      'A campaign refers to a file that exists, but is not the kind that it needs: a mission, a template or a rank table. A plain mission used as a template is only a warning.',
    example: sortie
      .with({
        'missions/tale.yaml':
          'name: Tale\nsides: [blue, red]\nstory:\n  - { id: opening, file: drive, trigger: campaign_start }\n',
      })
      .brokenBy('file: drive', 'file: tale'),
  },
  'pack/wrong-namespace': {
    severity: 'error',
    meaning:
      'A definition with this name exists, but the reference has a different namespace or none, so the game does not find it.',
    example: namingSensor('base:eyeball'),
  },
  'pack/outranked': {
    severity: 'warning',
    meaning:
      'The pack replaces something in a base that has the same or a higher priority, so the game may not use the replacement.',
    example: {
      ...eyeball.brokenBy('= 50', '= 5'),
      base: eyeball.replacing('"demo"', '"base"').replacing('= 50', '= 10').files,
    },
  },
  'script/no-entry': {
    severity: 'error',
    meaning:
      'A script that controls an entity does not define a global compute_control or ai_main, and neither does any module that it requires. The game has no function to call.',
    example: truckWith('ai_script = "patrol"\n')
      .with({ 'ai/patrol.lua': SCRIPT })
      .brokenBy('function compute', 'local function compute'),
  },
  'texture/bad-name': {
    severity: 'warning',
    meaning: "A texture's name is not in snake_case (lower-case letters, digits and underscores).",
    example: moved(
      pack.with({ 'textures/truck_diffuse.png': greyPng }),
      'textures/truck_diffuse.png',
      'textures/truck diffuse.png',
    ),
  },
} satisfies Record<string, Explanation>;
