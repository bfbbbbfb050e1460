import { checkIdentity, checkTotal } from '@fl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lua } from './format';

const codesOf = (text) => lua.parse(text).diagnostics.map(({ code }) => code);

it.each([
  '-- global = 1',
  '--[==[ ]] global = 1 ]==]',
  'x = "global \\" global" .. \'global\' .. [[\nglobal = 1]]',
  'x = "a\\z\n  global = 1"',
  'x = [==========[ global ]=] ]==========]',
  'globals, _global = 1, 2',
  'global x, y',
  'global function f() end',
  'global <const> *\nglobal print',
  'local a <const>\nglobal b = 1',
  'if x then global y end',
])('finds nothing in %j', (text) => expect(codesOf(text)).toEqual([]));

it.each([
  'global = 1',
  'local global\nx = 1',
  'x = global\ny = 1',
  'x = global * 2',
  't.global = 1',
  't = { global = 1 }',
  'function f(global) end',
  'global.count = 1',
  'if global < limit then end',
  'for global in pairs(t) do end',
  'x = "a" --[[ c ]] .. global',
])('finds the name in %j', (text) => expect(codesOf(text)).toEqual(['script/reserved-name']));

it.each([
  ['function f() end', ['f']],
  ['f = function() end', ['f']],
  ['global function f() end', ['f']],
  ['_G.f = g\n_G["h"] = g\nfunction _ENV.i() end', ['f', 'h', 'i']],
  ['local function f() end', []],
  ['local e, f\nfunction f() end', []],
  ['function M.f() end\nfunction M:g() end\nM.h = 1', []],
  ['return { f = function() g = 1 end }', ['g']],
  ['-- function f() end\nprint("function g()")\nh()', []],
])('%j defines %j', (text, globals) => expect(lua.parse(text).value.globals).toEqual(globals));

it('reads on after a string that is not closed', () => {
  expect(codesOf('x = "open\nglobal = 1')).toEqual(['script/unclosed', 'script/reserved-name']);
});

it('is total, and its pieces tile any input', () => {
  const texts = fc.string({
    unit: fc.constantFrom(...'[]=-"\'\\\n z{}<>.', 'global', 'local ', 'function ', 'end'),
    size: 'medium',
  });
  const files = fc.oneof(
    fc.uint8Array(),
    texts.map((text) => new TextEncoder().encode(text)),
  );
  fc.assert(
    fc.property(files, (bytes) => checkIdentity(checkTotal(lua, bytes))),
    { seed: 1, numRuns: 400 },
  );
});
