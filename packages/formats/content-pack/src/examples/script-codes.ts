import { type Explanation, Sample } from '@fl/core/format';
import { SCRIPT } from './asset-codes';

const script = new Sample({ 'ai/patrol.lua': SCRIPT });

/** The sample with some more lines before its `return`. */
const scriptWith = (...lines: string[]): Sample =>
  script.replacing('  return', `${lines.map((line) => `  ${line}\n`).join('')}  return`);

const locals = (count: number): string => Array.from({ length: count }, (_, at) => `local gain${at} = 1\n`).join('');

/** The diagnostics that a script gives on its own. */
export const scriptCodes = {
  'script/bad-argument': {
    severity: 'warning',
    meaning:
      'A function of the game is given a value of the wrong type or a word that it does not take, or is called with a colon.',
    example: scriptWith('world.set_music_state("combat")').brokenBy('"combat"', '"FlightCombat"'),
  },
  'script/bad-attribute': {
    severity: 'error',
    meaning:
      'A variable is marked with something other than <const>, or <close> on one local. The script does not load.',
    example: script.replacing('power =', 'power <const> =').brokenBy('<const>', '<constant>'),
  },
  'script/bad-escape': {
    severity: 'error',
    meaning: 'A backslash in a string starts no escape that Lua knows. The script does not load.',
    example: scriptWith('print("climb\\\\dive")').brokenBy('\\\\', '\\'),
  },
  'script/bad-jump': {
    severity: 'error',
    meaning:
      'A break is in no loop, a label is repeated, or a goto sees no label or jumps past a declaration. The script does not load.',
    example: scriptWith('if state.dead then return {} end').brokenBy('return {}', 'break'),
  },
  'script/bad-module': {
    severity: 'error',
    meaning:
      "require cannot reach the module. It loads only files that are directly in the ai folder of the script's own pack, and never finishes where two require each other.",
    example: script
      .replacing('function', 'local steering = require("steering")\n\nfunction')
      .brokenBy('"steering"', '"lib/steering"'),
  },
  'script/bad-number': {
    severity: 'error',
    meaning: 'A number runs into letters or a second point. The script does not load.',
    example: script.brokenBy('0.8', '0.8f'),
  },
  'script/bytecode': {
    severity: 'error',
    meaning: 'The script was compiled with luac. The game loads source only.',
    example: script.brokenWith(
      { 'ai/patrol.lua': '\x1bLuaU\0\0\0' },
      { bad: 'The output of luac.', good: 'Its source.' },
    ),
  },
  'script/missing-end': {
    severity: 'error',
    meaning: 'A block has no end, or a repeat no until. The indentation shows which one. The script does not load.',
    example: scriptWith('if tick < 60 then', '  power = 1', 'end').brokenBy('  end\n', ''),
  },
  'script/no-varargs': {
    severity: 'error',
    meaning: 'A function uses ... and does not have it among its parameters. The script does not load.',
    example: scriptWith('print(...)').replacing('dt)', 'dt, ...)').brokenBy(', ...)', ')'),
  },
  'script/not-in-sandbox': {
    severity: 'warning',
    meaning:
      'The script uses a part of Lua that the game leaves out, such as os or io, or that only older versions of Lua had.',
    example: scriptWith('print(world.get_elapsed_time())').brokenBy('world.get_elapsed_time', 'os.clock'),
  },
  'script/read-only': {
    severity: 'error',
    meaning: 'The script assigns to a constant, or to the first variable of a for loop. It does not load.',
    example: scriptWith('if tick < 60 then power = 1 end').brokenBy('local power', 'local power <const>'),
  },
  'script/reserved-name': {
    severity: 'warning',
    meaning:
      'The script uses "global" as a name. It became a keyword in Lua 5.5. A default build of Lua still accepts it, but the game\'s guide says that the script does not load.',
    example: scriptWith('local shared = {}').brokenBy('shared', 'global'),
  },
  'script/syntax': {
    severity: 'error',
    meaning: 'The text is not Lua here. The script does not load.',
    example: scriptWith('if tick ~= 0 then power = 1 end').brokenBy('~=', '!='),
  },
  'script/too-few-arguments': {
    severity: 'warning',
    meaning: 'A function of the game is called with fewer arguments than it needs. The script fails at that call.',
    example: scriptWith('rumble(0.5, 0.5, 200)').brokenBy(', 200', ''),
  },
  'script/too-many-locals': {
    severity: 'error',
    meaning: 'A function, or the top level of a script, has more than 200 locals in scope. The script does not load.',
    example: script
      .with({ 'ai/patrol.lua': () => locals(200) + SCRIPT })
      .brokenWith(
        { 'ai/patrol.lua': () => locals(201) + SCRIPT },
        { bad: 'A script that starts with 201 locals.', good: 'One with 200.' },
      ),
  },
  'script/unclosed': {
    severity: 'error',
    meaning: 'A string or long comment is never closed, so the script does not load.',
    example: script.replacing('0.8', '0.8 --[[ cruise ]]').brokenBy(']]', ']'),
  },
  'script/undeclared': {
    severity: 'error',
    meaning: 'Where a global declaration is in scope, every name must be declared. The script does not load.',
    example: scriptWith('print(tick)')
      .replacing('function', 'global print\n\nglobal function')
      .brokenBy('global print\n\n', ''),
  },
  'script/unknown-control': {
    severity: 'warning',
    meaning: 'A key in the table of controls looks like a control and is none. The game silently ignores it.',
    example: script.brokenBy('throttle', 'throtle'),
  },
  'script/unknown-function': {
    severity: 'warning',
    meaning: 'A table of the game or of Lua, such as world or math, has no such member. A newer game may have it.',
    example: scriptWith('if state.dead then world.mission_failure() end').brokenBy('failure', 'faliure'),
  },
  'script/unknown-global': {
    severity: 'warning',
    meaning: 'The script reads a name that neither the game, nor it, nor a script that runs with it defines.',
    example: script.brokenBy('= power', '= powr'),
  },
} satisfies Record<string, Explanation>;
