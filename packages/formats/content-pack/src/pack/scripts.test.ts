import { memoryTree } from '@fl/core';
import { expect, it } from 'vitest';
import { loadProject } from './game';
import { brief, sample, sampleTree } from './sample.fixture';

const ENTRY = 'function compute_control(state) return {} end\n';

/** The sample pack with some scripts, by name. It uses `patrol` as a controller. */
const withScripts = (scripts, project = sample) =>
  Object.entries(scripts).reduce((result, [name, text]) => result.with(`ai/${name}.lua`, text), project);

const STEERING = `local M = {}
local LIMIT <const> = 0.6
M.HOME_X, M.HOME_Z = 100.0, -2e3

local function limited(value, most) return math.max(-most, math.min(most, value)) end

function M.toward(own, point, height)
  local turn = guidance.heading_error(own.quat, own.pos, { x = point.x, y = own.pos.y, z = point.z })
  local climb = guidance.pitch_error_from_alt(own.quat, own.pos, height - guidance.altitude(own.pos))
  return {
    aileron  = limited(guidance.turn_aileron(own.quat, own.pos, turn, nil, LIMIT), 1),
    rudder   = guidance.rudder_to_coordinate(guidance.sideslip(own.quat, own.vel)),
    elevator = guidance.elevator_from_pitch_error(climb),
  }
end

function M.referee(plan)
  local stage = 1
  return function(own, tick)
    for _, near in ipairs(nearby_entities(own.pos.x, own.pos.z, 5e4)) do
      local other = get_entity(near.idx)
      if not other or other.dead then goto continue end
      if plan.stages[stage].met(other) then stage = stage + 1 break end
      ::continue::
    end
    if stage > #plan.stages and tick % 60 == 0 then
      print(string.format("%s: done after %d s", plan.title or "?", world.get_elapsed_time() // 1))
      world.score_objective(own.faction, 1)
      world.set_music_state("success")
    end
    return {}
  end
end

return M
`;

const PILOT = `local steering = require('steering')
local judge = steering.referee({ title = "Climb", stages = { { met = function(e) return e.hp > 0 end } } })
local home_x, home_z = nil, nil

function compute_control(state, tick, dt)
  if not home_x then home_x, home_z = state.pos.x, state.pos.z end
  local out = steering.toward(state, { x = home_x, z = home_z }, 3000)
  for _, seen in ipairs(detected_contacts()) do
    if seen.state == "locked" and seen.age_s < 2 then
      out.weapon_station, out.release = 1, true
      return out
    end
  end
  return judge(state, tick, dt)
end
`;

it.each([
  ['scripts in the style of the real ones', { patrol: PILOT, steering: STEERING }, []],
  ['a coroutine', { patrol: 'function ai_main() while true do coroutine.yield({}) end end' }, []],
  ['an entry point among others', { patrol: 'compute_control, other = print, 1' }, []],
  ['an entry point after a local of its name', { patrol: `do local compute_control end\n${ENTRY}` }, []],
  ['an entry point in a module of a module', { patrol: 'require "a"', a: 'require "b"', b: ENTRY }, []],
  ['an entry point that may be loaded', { patrol: 'require("pilot_" .. math.random(2))' }, []],
  ['no entry point in any module', { patrol: 'require "a"', a: 'return {}' }, ['error script/no-entry ai/patrol.lua']],
  [
    'a parameter as the entry point',
    { patrol: 'function f(ai_main) ai_main = 1 end' },
    ['error script/no-entry ai/patrol.lua'],
  ],
  ['a broken module', { patrol: 'require "a"\nhelper()', a: 'function helper(' }, ['error script/syntax ai/a.lua']],
  ['a missing module', { patrol: 'require "nowhere"\nhelper()' }, ['error pack/missing-asset ai/patrol.lua']],
  [
    'modules that require each other',
    { a: 'local b = require "b"', b: 'require "a"', c: 'require "a"' },
    ['error script/bad-module ai/a.lua', 'error script/bad-module ai/b.lua'],
  ],
  ['a cycle that a function puts off', { a: 'require "b"', b: 'return function() return require "a" end' }, []],
  ['a cycle with a guard', { a: 'require "b"', b: 'if seen then return end seen = true require "a"' }, []],
  [
    'an entity in other letters',
    { patrol: `world.spawn("demo:Hawk", {}, 0)\n${ENTRY}` },
    ['error pack/letter-case ai/patrol.lua'],
  ],
  ['an optional module', { patrol: `pcall(require, "nowhere")\n${ENTRY}` }, []],
  [
    'a module with its extension',
    { patrol: `require "a.lua"\n${ENTRY}`, a: '' },
    ['error pack/path-as-name ai/patrol.lua'],
  ],
  ['a module in a folder', { patrol: `require "units.battery"\n${ENTRY}` }, ['error pack/missing-asset ai/patrol.lua']],
  [
    'a module in other letters',
    { patrol: `require "Aa"\n${ENTRY}`, aa: '' },
    ['warning pack/path-spelling ai/patrol.lua'],
  ],
  [
    'globals shared in every direction',
    { patrol: `GAIN = 1 require "a" require "b" one()\n${ENTRY}`, a: 'function one() end', b: 'one(GAIN)' },
    [],
  ],
  [
    'a global of a script that does not run with it',
    { patrol: `require "a"\n${ENTRY}`, a: 'one()', b: 'function one() end' },
    ['warning script/unknown-global ai/a.lua'],
  ],
  ['an entity and an airport', { patrol: `atc.scramble("demo:mesa", "demo:hawk") atc.inbound("KLSV")\n${ENTRY}` }, []],
  [
    'a missing entity',
    { patrol: `world.spawn("demo:hawkk", {}, 0)\n${ENTRY}` },
    ['error pack/missing-def ai/patrol.lua'],
  ],
  [
    'a missing airport',
    { patrol: `atc.request_landing("demo:messa")\n${ENTRY}` },
    ['warning pack/missing-def ai/patrol.lua'],
  ],
])('%s', (_, scripts, expected) => expect(brief(withScripts(scripts))).toEqual(expected));

it('checks a script again when its module changes', () => {
  const sound = withScripts({ patrol: 'require "a"', a: ENTRY });
  expect(brief(sound)).toEqual([]);
  expect(brief(withScripts({ a: '' }, sound))).toEqual(['error script/no-entry ai/patrol.lua']);
});

it("finds no module in a base, since require looks only in the script's own pack", async () => {
  const manifest = sample.documents.get('manifest.toml').text.replace(/^(id\s*=).*/m, '$1 "addon"');
  const addon = memoryTree({ 'manifest.toml': manifest, 'ai/wing.lua': 'require "patrol"' });
  const found = brief(await loadProject(addon, { base: [sampleTree] }));
  expect(found.filter((line) => line.endsWith('.lua'))).toEqual(['error script/bad-module ai/wing.lua']);
});
