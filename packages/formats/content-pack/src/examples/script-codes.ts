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
      'A game function is called with a value of the wrong type, with a word that it does not accept, or with a colon instead of a dot.',
    example: scriptWith('world.set_music_state("combat")').brokenBy('"combat"', '"FlightCombat"'),
  },
  'script/bad-attribute': {
    severity: 'error',
    meaning:
      'A variable has an attribute other than <const> or <close>, or <close> is used on anything but a single local. The script does not load.',
    example: script.replacing('power =', 'power <const> =').brokenBy('<const>', '<constant>'),
  },
  'script/bad-escape': {
    severity: 'error',
    meaning: 'A string contains a backslash that does not start a valid Lua escape. The script does not load.',
    example: scriptWith('print("climb\\\\dive")').brokenBy('\\\\', '\\'),
  },
  'script/bad-jump': {
    severity: 'error',
    meaning:
      'A break is outside a loop, a label is repeated, or a goto has no visible label or jumps past a declaration. The script does not load.',
    example: scriptWith('if state.dead then return {} end').brokenBy('return {}', 'break'),
  },
  'script/bad-module': {
    severity: 'error',
    meaning:
      "require cannot load the module. It only loads files that are directly in the ai folder of the script's own pack. If two modules require each other, loading never finishes.",
    example: script
      .replacing('function', 'local steering = require("steering")\n\nfunction')
      .brokenBy('"steering"', '"lib/steering"'),
  },
  'script/bad-number': {
    severity: 'error',
    meaning: 'A number is followed directly by letters or by a second decimal point. The script does not load.',
    example: script.brokenBy('0.8', '0.8f'),
  },
  'script/bytecode': {
    severity: 'error',
    meaning: 'The script was compiled with luac. The game only loads source code.',
    example: script.brokenWith(
      { 'ai/patrol.lua': '\x1bLuaU\0\0\0' },
      { bad: 'The output of luac.', good: 'Its source.' },
    ),
  },
  'script/missing-end': {
    severity: 'error',
    meaning:
      'A block has no end, or a repeat has no until. fl uses the indentation to find which block. The script does not load.',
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
      'The script uses a part of Lua that the game does not include, such as os or io, or that only exists in older versions of Lua. It fails when it reaches that code.',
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
    meaning: 'The script has a Lua syntax error, so it does not load.',
    example: scriptWith('if tick ~= 0 then power = 1 end').brokenBy('~=', '!='),
  },
  'script/too-few-arguments': {
    severity: 'warning',
    meaning: 'A game function is called with too few arguments. The script fails at that call.',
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
    meaning:
      'After a global declaration, every name in its scope must be declared. This one is not, so the script does not load.',
    example: scriptWith('print(tick)')
      .replacing('function', 'global print\n\nglobal function')
      .brokenBy('global print\n\n', ''),
  },
  'script/unknown-control': {
    severity: 'warning',
    meaning: 'A key in the table of controls looks like a control, but is not one. The game silently ignores it.',
    example: script.brokenBy('throttle', 'throtle'),
  },
  'script/unknown-function': {
    severity: 'warning',
    meaning:
      'The script uses a member that does not exist in a game or Lua table, such as world or math. A newer version of the game may have it.',
    example: scriptWith('if state.dead then world.mission_failure() end').brokenBy('failure', 'faliure'),
  },
  'script/unknown-global': {
    severity: 'warning',
    meaning:
      'The script reads a name that is not defined by the game, by the script itself, or by a script that runs with it. Its value is nil.',
    example: script.brokenBy('= power', '= powr'),
  },
} satisfies Record<string, Explanation>;
