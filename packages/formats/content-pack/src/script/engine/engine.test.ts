import { expect, it } from 'vitest';
import { lua } from '../format';

const inEntry = (code) => `function compute_control(state, tick, dt)\n${code}\nend\n`;

function found(text) {
  return lua.parse(text).diagnostics.map(({ code, start, end, fix }) => {
    const suggestion = fix ? ` → ${fix.edits[0].text}` : '';
    return `${code.split('/')[1]} ${text.slice(start, end)}${suggestion}`;
  });
}

it.each([
  ['print(os.time(), os.clock())', 'not-in-sandbox os'],
  ['local system = os\nsystem.exit()', 'not-in-sandbox os'],
  ['_G.io.write("a")', 'not-in-sandbox io'],
  ['do local debug = {} end\ndebug.traceback()', 'not-in-sandbox debug'],
  ['if os.time then end', 'not-in-sandbox os'],
  ['print(math.atan2(1, 2))', 'not-in-sandbox atan2'],
  ['detected_contact()', 'unknown-global detected_contact → detected_contacts'],
  ['wrold.mission_success()', 'unknown-global wrold → world'],
  ['local power = 1\nprint(powr)', 'unknown-global powr → power'],
  ['print(sqrt(2))', 'unknown-global sqrt → math.sqrt'],
  ['print(later)\nlocal later', 'unknown-global later'],
  ['world.mission_sucess()', 'unknown-function mission_sucess → mission_success'],
  ['local g <const> = guidance\ng.side_slip(1, 2)', 'unknown-function side_slip → sideslip'],
  ['print(math.clamp(1, 2, 3))', 'unknown-function clamp'],
  ['guidance.pitch_error_from_alt(state.quat, 100 - state.pos.y)', 'too-few-arguments pitch_error_from_alt'],
  ['local spawn = world.spawn\nspawn "demo:jet"', 'too-few-arguments spawn'],
  ['rumble((table.unpack(state)))', 'too-few-arguments rumble'],
  ['rumble(1, 1 + math.random())', 'too-few-arguments rumble'],
  ['world:despawn(1)', 'bad-argument despawn'],
  ['world.timer(function() end, 5)', 'bad-argument function() end'],
  ['world.set_alert_level("red", "war-state")', 'bad-argument war-state → war_state'],
  ['require "..\\\\x"', 'bad-module "..\\\\x"'],
  ['return { ["Rudder"] = 1 }', 'unknown-control Rudder → rudder'],
  ['return { pitch = 1 }', 'unknown-control pitch → elevator'],
  ['return state.dead and {} or { geardown = true }', 'unknown-control geardown → gear_down'],
  ['local out = {}\nout.triger = true\nreturn out', 'unknown-control triger → trigger'],
  [
    'local function fly() return { airleron = 1 } end\nlocal out = fly()\nreturn out',
    'unknown-control airleron → aileron',
  ],
])('finds the problem in %j', (code, expected) => expect(found(inEntry(code))).toEqual([expected]));

it.each([
  ['function ai_main()\n  coroutine.yield { throtle = 1 }\nend', 'unknown-control throtle → throttle'],
  ['compute_control = function() return { throtle = 1 } end', 'unknown-control throtle → throttle'],
  ['return function() return { aileron = 0, rudder = 0, elevater = 1 } end', 'unknown-control elevater → elevator'],
  ['local m = require("m")\nget_entiti(1)', 'unknown-global get_entiti → get_entity'],
])('finds the problem in the script %j', (text, expected) => expect(found(text)).toEqual([expected]));

it.each([
  'local os = { time = print }\nos.time()',
  'local function f(io, world) io.write(world.spwan()) end',
  'for _, debug in ipairs(state) do print(debug.x) end',
  'state.os.time(state.io, { os = 1 })',
  'if os then print(os.time()) end',
  'local now = os and os.time() or 0',
  'if type(debug) == "table" then debug.traceback() end',
  'if world.teleport ~= nil then world.teleport() end',
  'local unpack = table.unpack or unpack\nunpack(state)',
  'count = (count or 0) + 1\nprint(count)',
  'function math.clamp(x) return x end\nmath.clamp(1)',
  'function rumble() end\nrumble()',
  'local g = guidance\ng = state\ng.anything()',
  'world[state.action]()',
  'for name, f in pairs(state) do _G[name] = f end\nhelper()',
  'for name, f in pairs(state) do math[name] = f end\nmath.helper()',
  'load("helper = print")()\nhelper()',
  'setmetatable(_G, { __index = state })\nhelper()',
  'local _ENV = state\nos.helper()',
  'rumble(table.unpack(state))',
  'local function f(...) rumble(...) end',
  'guidance.turn_aileron(state.quat, state.pos, 0.1, nil, 0.6)',
  'world.timer("5", print, "extra")',
  'world:mission_success()',
  'print(("a"):upper(), string.format("%d", 1):len(), math.pi)',
  'local notes = { throtle = 1 }\nreturn { throttle = notes.throtle, mode = "cruise" }',
  'return { elevator = 1, pitch = 0.2 }',
  'local out = { released = false }\nout.release = not out.released\nreturn out',
  'return { throttle = ({ throtle = 1 }).throtle }',
])('is quiet on %j', (code) => expect(found(inEntry(code))).toEqual([]));

it('leaves a name that another script may define to the check of the pack', () => {
  expect(found('return function() return shared_helper() end')).toEqual([]);
  expect(found(`require("library")\n${inEntry('shared_helper()')}`)).toEqual([]);
});

it('lists the names in plain strings as symbols, also in a broken script', () => {
  const text = `local a = require 'steering'
local b = require("lib_" .. a.kind)
world.spawn("demo:jet", a, 0, "red")
world.spawn(a.kind, a, 0)
atc.scramble([[demo:mesa]], 'demo:kite')
atc.request_landing("")
atc.hold("demo:\\109esa")
print("demo:jet") -- world.spawn("demo:other")
if a then`;
  const symbols = lua.symbols(lua.parse(text));
  expect(symbols.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'script steering',
    'entity demo:jet',
    'airport demo:mesa',
    'entity demo:kite',
  ]);
  for (const { name, range } of symbols) expect(text.slice(range.start, range.end)).toBe(name);
});
