import { expect, it } from 'vitest';
import { compile, GrammarError } from './index';
import { load } from './load.fixture';

function faultIn(source) {
  try {
    compile(source);
  } catch (error) {
    expect(error).toBeInstanceOf(GrammarError);
    return `${error.line}:${error.column}: ${error.message}`;
  }
}

it.each([
  ['left recursion', 'sum (a sum) = sum "+" digit -- more\n | digit'],
  ['exponential time', 'a (an a) = "(" a ")" "x" -- x\n | "(" a ")" "y" -- y\n | "z"'],
  ['Syntactic rule', 'Root (a root) = "a"'],
  ['Basic Multilingual Plane', 'root (a root) = "🛩"'],
  ['Basic Multilingual Plane', 'root (a root) = caseInsensitive<"𐐀">'],
  ['expected a Terminal', 'root (a root) = word<letter>  word<x> = caseInsensitive<x>'],
  ['needs a description', 'root = "a"'],
  ['takes no parameters', 'root<x> (a root) = x'],
  ['never end', 'root (a root) = listOf<spaces, spaces>'],
  ['longer and longer', 'root (a root) = grow<"a">  grow<x> = "b" grow<(x | "c")>?'],
  ['no rules', ''],
])('refuses %s by name', (reason, rules) => {
  expect(faultIn(`G { ${rules} }`)).toContain(reason);
});

it.each([
  ['G {\n  root (a root) = wrod\n}', /^2:19: Rule wrod is not declared/],
  ['G {\r\n  root (a root) = "a\r\n}', /^2:22: Expected /],
  ['G {\n  root (a root) = sum\n  sum = sum "+"\n}', /^3:3: Rule sum uses left recursion/],
  ['', /^1:1: Missing grammar/],
])('gives the place of the fault in %j', (source, expected) => {
  expect(faultIn(source)).toMatch(expected);
});

it('takes a grammar that starts with a byte order mark', () => {
  expect([...load('\ufeffG { root (a root) = alnum+ }').match('é1', 0, 200, false)]).toEqual([0, 0, 2, 1]);
});

it('reads a long text in which only some stretches are ASCII', () => {
  const grammar = load('G { root (a root) = (plain | other)*  plain (plain) = "a"+  other (other) = any }');
  for (const before of [0, 63, 4094, 4095, 4096, 9000]) {
    const text = `${'a'.repeat(before)}🛩${'a'.repeat(5000)}š`;
    const ends = [...grammar.match(text, 0, 200, false)].filter((_, at) => at > 4 && at % 4 === 2);
    expect(ends).toEqual([before, before + 2, before + 5002, before + 5003].filter((end) => end > 0));
  }
});

it('gives skipped spaces as tokens when tracing, so that no text is lost', () => {
  const grammar = load('G { root (a root) = applySyntactic<ListOf<word, ",">>  word (a word) = letter+ }');
  const text = ' a , é\n';
  const nodes = grammar.match(text, 0, 200, true);
  const leaves = [];
  for (let at = 4; at < nodes.length; at += 4) leaves.push(text.slice(nodes[at + 1], nodes[at + 2]));
  expect(leaves).toEqual([' ', 'a', ' ,', ' ', 'é', '\n']);
});

it('reports deep nesting instead of overflowing the stack', () => {
  const grammar = load('G { nest (a nest) = "(" nest? ")"? }');
  expect(grammar.match('('.repeat(200), 0, 200, false)).toBeInstanceOf(Int32Array);
  expect(grammar.match('('.repeat(300), 0, 200, false)).toEqual({ tooDeepAt: 201 });
  expect(grammar.match('('.repeat(1e6), 0, 1e9, false)).toHaveProperty('tooDeepAt');
});
