const words = (list: string): string[] => list.split(' ');

/** What an argument must be. The last six are strings that name something. */
export type Parameter =
  'number' | 'table' | 'function' | 'string' | 'module' | 'entity' | 'airport' | 'relation' | 'alert' | 'music';

export interface Signature {
  /** In order, each with the name that a message calls it by. */
  parameters: readonly { name: string; type: Parameter }[];
  required: number;
}

/** From `name:type` pairs, where a type is a number unless it is given, and `?` marks the optional ones. */
function signature(list: string): Signature {
  const written = list === '' ? [] : words(list);
  const parameters = written.map((parameter) => {
    const [name = '', type = 'number'] = parameter.replace('?', '').split(':');
    return { name, type: type as Parameter };
  });
  return { parameters, required: written.filter((parameter) => !parameter.endsWith('?')).length };
}

/** The functions that the game adds to Lua. */
export const ENGINE_FUNCTIONS: ReadonlyMap<string, Signature> = new Map(
  Object.entries({
    require: 'name:module',
    nearby_entities: 'x z radius',
    get_entity: 'index',
    detected_contacts: '',
    rumble: 'low high milliseconds',
    rumble_triggers: 'left right milliseconds',
    stop_rumble: '',

    'guidance.heading_error': 'quat:table position:table target:table radius?',
    'guidance.pitch_error_from_alt': 'quat:table position:table altitude_error radius?',
    'guidance.pitch_of': 'quat:table position:table radius?',
    'guidance.turn_aileron': 'quat:table position:table heading_error radius? max_bank?',
    'guidance.elevator_for_altitude_hold': 'quat:table position:table velocity:table altitude radius?',
    'guidance.sideslip': 'quat:table velocity:table',
    'guidance.body_forward': 'quat:table',
    'guidance.bank_to_turn_aileron': 'heading_error',
    'guidance.coordinated_rudder': 'aileron',
    'guidance.rudder_to_coordinate': 'sideslip',
    'guidance.elevator_from_pitch_error': 'pitch_error',
    'guidance.altitude': 'position:table',
    'guidance.geodetic': 'position:table',

    'world.spawn': 'entity:entity position:table heading side:string?',
    'world.despawn': 'index',
    'world.set_relationship': 'side:string other_side:string relation:relation',
    'world.set_music_state': 'state:music',
    'world.set_alert_level': 'side:string level:alert',
    'world.get_alert_level': 'side:string',
    'world.get_zone_stage': 'index zone:string',
    'world.is_in_zone': 'index zone:string',
    'world.score_objective': 'faction count?',
    'world.mission_success': '',
    'world.mission_failure': '',
    'world.get_elapsed_time': '',
    'world.on_trigger': 'condition:function callback:function',
    'world.timer': 'seconds callback:function',

    'atc.clearance': '',
    'atc.request_takeoff': 'airport:airport?',
    'atc.request_landing': 'airport:airport?',
    'atc.inbound': 'airport:airport?',
    'atc.scramble': 'airport:airport entity:entity count?',
    'atc.hold': 'airport:airport',
  }).map(([name, list]) => [name, signature(list)]),
);

/** The strings that some parameters choose from. */
export const CHOICES: Partial<Record<Parameter, readonly string[]>> = {
  relation: words('friendly neutral hostile'),
  alert: words('peacetime elevated conflict war_state'),
  music: words('menu patrol combat success debrief'),
};

const membersOf = (table: string): string[] =>
  [...ENGINE_FUNCTIONS.keys()].flatMap((name) => (name.startsWith(`${table}.`) ? name.slice(table.length + 1) : []));

/** The parts of Lua's standard library that the game opens. */
export const LUA_TABLES: Readonly<Record<string, readonly string[]>> = {
  coroutine: words('close create isyieldable resume running status wrap yield'),
  math: words(
    'abs acos asin atan ceil cos deg exp floor fmod frexp huge ldexp log max maxinteger min mininteger modf pi rad random randomseed sin sqrt tan tointeger type ult',
  ),
  string: words('byte char dump find format gmatch gsub len lower match pack packsize rep reverse sub unpack upper'),
  table: words('concat create insert move pack remove sort unpack'),
};

export const ENGINE_TABLES = words('guidance world atc');

/** The members of each global table. */
export const TABLES: ReadonlyMap<string, readonly string[]> = new Map([
  ...Object.entries(LUA_TABLES),
  ...ENGINE_TABLES.map((table) => [table, membersOf(table)] as const),
]);

/** The globals that the game adds to Lua. */
export const ENGINE_GLOBALS = [...ENGINE_TABLES, ...[...ENGINE_FUNCTIONS.keys()].filter((name) => !name.includes('.'))];

export const GLOBALS: ReadonlySet<string> = new Set([
  ...words('_G _VERSION assert collectgarbage error getmetatable ipairs load next pairs pcall print rawequal rawget'),
  ...words('rawlen rawset select setmetatable tonumber tostring type warn xpcall'),
  ...Object.keys(LUA_TABLES),
  ...ENGINE_GLOBALS,
]);

const NO_FILES = 'To run another script of the pack, use require. A script cannot open files.';

/** The parts of Lua that the game leaves out, each with what to do instead. */
export const LEFT_OUT: ReadonlyMap<string, string> = new Map([
  ['os', 'For the time, use world.get_elapsed_time(), or the tick and dt that the script is given.'],
  ['io', 'To write to the log, use print. A script cannot open files.'],
  ['dofile', NO_FILES],
  ['loadfile', NO_FILES],
  ['package', 'Use require, which always looks in the ai folder of the pack and does not cache modules.'],
  ['debug', 'To write to the log, use print.'],
  ['utf8', 'Use the string functions, which work on bytes.'],
]);

/** What older versions of Lua had, and what replaces it. */
export const REPLACED: ReadonlyMap<string, string> = new Map([
  ['unpack', 'table.unpack'],
  ['loadstring', 'load'],
  ['math.atan2', 'math.atan(y, x)'],
  ['math.pow', 'x ^ y'],
  ['math.log10', 'math.log(x, 10)'],
  ['math.mod', 'x % y'],
  ['table.getn', '#list'],
  ['string.gfind', 'string.gmatch'],
]);

/** The globals that the game calls. If a script has both, it uses the second. */
export const ENTRY_POINTS = ['compute_control', 'ai_main'] as const;

/** The keys that the game reads from the table of controls. */
export const CONTROLS = words(
  'elevator aileron rudder throttle speedbrake afterburner gear_down trigger release weapon_station',
);
