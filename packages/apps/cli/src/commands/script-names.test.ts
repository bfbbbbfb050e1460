// The modules, entities and airports that a Lua script names, through the commands that follow names.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const PILOT = `-- steering, demo:truck
local steering = require 'steering'\r
function compute_control(state)
  world.spawn("demo:truck", state.pos, 0) world.spawn([[demo:truck]], state.pos, 90)
  atc.request_landing("demo:mesa")
  print("demo:truck")
  return steering
end
`;

function packWithModule() {
  const box = sandbox(join(samples, 'fighters-legacy'));
  box.write('ai/patrol.lua', PILOT);
  box.write('ai/steering.lua', 'return {}\n');
  return box;
}

it.each([
  ['steering', 'script', [[2, 27]]],
  ['demo:mesa', 'airport', [[5, 24]]],
  [
    'demo:truck',
    'entity',
    [
      [4, 16],
      [4, 57],
    ],
  ],
])('fl refs finds %s', async (name, kind, places) => {
  const { stdout } = await packWithModule().fl('refs', '.', name, '--kind', kind, '--format', 'json');
  const inScript = JSON.parse(stdout).names[0].references.filter(({ file }) => file === 'ai/patrol.lua');
  expect(inScript.map(({ line, column }) => [line, column])).toEqual(places);
});

it.each([
  ['steering', 'helm', 'script', PILOT.replace("'steering'", "'helm'")],
  ['demo:mesa', 'demo:butte', 'airport', PILOT.replace('demo:mesa', 'demo:butte')],
  ['demo:truck', 'demo:van', 'entity', PILOT.replace(/(spawn\W+)demo:truck/g, '$1demo:van')],
])('fl rename changes %s in its calls alone, and back', async (name, to, kind, expected) => {
  const box = packWithModule();
  const before = box.snapshot();
  expect(await box.fl('rename', '.', name, to, '--kind', kind)).toMatchObject({ status: 0 });
  expect(box.text('ai/patrol.lua')).toBe(expected);
  expect(await box.fl('check', '.', '--strict')).toMatchObject({ status: 0 });
  await box.fl('rename', '.', to, name, '--kind', kind);
  expect(box.snapshot()).toEqual(before);
});

it('fl rename is unsure of the same text elsewhere in the code', async () => {
  const { stdout } = await packWithModule().fl('rename', '.', 'demo:truck', 'demo:van', '--kind', 'entity');
  expect(stdout.match(/^unsure +\S+/gm)).toEqual(['unsure  ai/patrol.lua:6:10']);
});

it.each(['lib/steering', "it's"])('fl rename refuses %s for a module, since require could not name it', async (to) => {
  const box = packWithModule();
  const before = box.snapshot();
  expect(await box.fl('rename', '.', 'steering', to, '--kind', 'script')).toMatchObject({ status: 1 });
  expect(box.snapshot()).toEqual(before);
});

it('fl refs --unused counts a require and a spawn as uses', async () => {
  const box = packWithModule();
  await box.fl('copy', '.', 'demo:truck', 'demo:van', '--kind', 'entity');
  expect((await box.fl('refs', '.', '--unused')).stdout).toMatch(/^entities\/van.toml\S* {2}entity demo:van\n$/);
  box.write('ai/steering.lua', 'world.spawn("demo:van", {}, 0)\n');
  expect((await box.fl('refs', '.', '--unused')).stdout).toBe('');
  box.write('ai/patrol.lua', 'function compute_control() return {} end\n');
  expect((await box.fl('refs', '.', '--unused')).stdout).toBe('ai/steering.lua  script steering\n');
});

it('fl check --fix corrects the name of a module', async () => {
  const box = packWithModule();
  box.write('ai/patrol.lua', PILOT.replace("'steering'", "'steering.lua'"));
  await box.fl('check', '.', '--fix');
  expect(box.text('ai/patrol.lua')).toBe(PILOT);
});
