// fl and the real compiler agree on which programs load. FL_LUA names the program; RUNS and SEED vary the search.
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GLOBALS, LEFT_OUT, LUA_TABLES, REPLACED } from './engine/api';
import { lua } from './format';
import { programMaker } from './programs.fixture';

/** Fewer would not bring up every kind of problem. */
const RUNS = Math.max(1000, Number(process.env.RUNS ?? 0));
const SEED = Number(process.env.SEED ?? 1);

const isLua55 = (program) => /^Lua 5\.5\./.test(spawnSync(program, ['-v'], { encoding: 'utf8' }).stdout ?? '');
const realLua = (process.env.FL_LUA ? [process.env.FL_LUA] : ['lua5.5', 'lua']).find(isLua55);

/** Compiles each line of hexadecimal as the game does, from a buffer, and runs none of them. */
const COMPILE = `for line in io.lines() do
  local source = line:gsub("..", function(pair) return string.char(tonumber(pair, 16)) end)
  local _, message = load(source, "=", "t")
  print(message and (message:gsub("%c", " ")) or "loads")
end`;

function run(code, input = '') {
  const { status, stdout, stderr } = spawnSync(realLua, ['-e', code], { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  expect(status, stderr).toBe(0);
  return stdout.trimEnd().split(/\r?\n/);
}

const localsOf = (count) => 'local a '.repeat(count);
const CORNERS = [
  ...[
    '\ufeffx = 1',
    '#!/usr/bin/lua\n',
    '#',
    '',
    'x = {,}',
    'x = {1,,2}',
    'x = {1;}',
    'return;;',
    '(a) = 1',
    'a.b:c = 1',
  ],
  ...['local x<const>=1', 'local x <fixed>', 'local <close> a, b', 'local <close> a <const>, b', 'global <close> x'],
  ...['global = 1', 'global.x = 1', 'global global', 'global < 1', 'global * = 1', 'global function f.a() end'],
  ...['global x; y = 1', 'global *; global x; y = 1', 'global <const> *; y = 1', 'global <const> *; _ENV = 1'],
  ...['global x; global y = y', 'global x; _ENV.y = 1', 'global _ENV, x; x = 1', 'global function f() return g end'],
  ...['function f(...t) t = 1 end', 'function f(...t) return ... end', 'function f(..., a) end', 'function f(a,) end'],
  ...['for a, b in x do b = 1 end', 'for a, b in x do a = 1 end', 'local x <const> = 1; function x() end'],
  ...['::a:: do ::a:: end', 'do ::a:: end ::a::', 'goto a; local x; ::a:: ; ::b::', 'goto a; local x; ::a:: return'],
  ...['repeat goto a; local x; ::a:: until x', 'goto a; global *; ::a:: x = 1', '::a:: x = function() goto a end'],
  ...['while x do local function f() break end end', 'repeat until function() break end'],
  ...['x = "\\256"', 'x = "\\u{80000000}"', 'x = "\\u{}"', 'x = "\\xF"', 'x = 3..2', 'x = 0x', 'x = 1e+', 'x = [='],
  ...[200, 201].flatMap((count) => [
    localsOf(count),
    `${localsOf(count - 3)} for i = 1, 2 do end`,
    `${localsOf(count - 5)} for k, v in x do end`,
    `function x:f(p) ${localsOf(count - 2)} end`,
    `do ${localsOf(150)} end ${localsOf(count)}`,
  ]),
  'local a <const> = 1 '.repeat(300),
];

it.runIf(process.env.FL_LUA)('FL_LUA names Lua 5.5', () => expect(realLua).toBeDefined());

describe.skipIf(!realLua)('the real Lua 5.5 (set FL_LUA, or put it on PATH)', () => {
  const [stream] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat(2 ** 20 - 1))), { seed: SEED, numRuns: 1 });
  const makers = programMaker(() => stream.next().value / 2 ** 20);

  it('loads the programs in which fl finds no error, and no others', () => {
    const groups = Object.entries(makers).map(([group, make]) => [group, Array.from({ length: RUNS }, make)]);
    const programs = [['corners', CORNERS], ...groups].flatMap(([group, texts]) =>
      texts.map((text) => ({ group, text })),
    );
    const verdicts = run(COMPILE, programs.map(({ text }) => `${Buffer.from(text).toString('hex')}\n`).join(''));
    expect(verdicts).toHaveLength(programs.length);

    const judged = programs.map(({ group, text }, at) => {
      const errors = lua.parse(text).diagnostics.filter(({ severity }) => severity === 'error');
      return { group, text, real: verdicts[at], ours: errors.map(({ code }) => code) };
    });
    const differing = judged.filter(({ real, ours }) => (real === 'loads') !== (ours.length === 0));
    expect(differing.sort((a, b) => a.text.length - b.text.length).slice(0, 8)).toEqual([]);

    // Agreement says little unless both verdicts are common, and every kind of problem comes up.
    for (const group of Object.keys(makers)) {
      const loading = judged.filter((one) => one.group === group && one.real === 'loads').length;
      expect(Math.min(loading, RUNS - loading), group).toBeGreaterThan(RUNS / 10);
    }
    const seen = new Set(judged.flatMap(({ group, ours }) => (group === 'corners' ? [] : ours)));
    for (const code of 'syntax missing-end unclosed bad-number bad-escape bad-attribute bad-jump no-varargs read-only undeclared'.split(
      ' ',
    ))
      expect(seen).toContain(`script/${code}`);
  }, 600_000);

  it('has the globals and library members that fl knows', () => {
    const keysOf = (table) => run(`for key in pairs(${table}) do print(key) end`);
    for (const [table, members] of Object.entries(LUA_TABLES)) expect(keysOf(table).sort()).toEqual(members);
    expect(keysOf('_G').filter((name) => !GLOBALS.has(name) && !LEFT_OUT.has(name) && name !== 'arg')).toEqual([]);
    expect(new Set(run([...REPLACED.keys()].map((name) => `print(${name})`).join(' ')))).toEqual(new Set(['nil']));
  });
});
