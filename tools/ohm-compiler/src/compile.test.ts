import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import fc from 'fast-check';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { compile, compiledSpans, findGrammars, interpreter, sampler } from './index';

function load(source) {
  const { outputText } = ts.transpileModule(compile(source), {
    compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 },
  });
  const exports = {};
  new Function('exports', outputText)(exports);
  return exports.grammar;
}

function textsOf(source) {
  const sample = sampler(source);
  const walked = fc.infiniteStream(fc.noBias(fc.nat(9999))).map((stream) => sample(() => stream.next().value / 1e4));
  const mutated = fc
    .tuple(walked, fc.nat(), fc.nat(3), fc.string({ maxLength: 2 }))
    .map(
      ([text, at, cut, added]) =>
        text.slice(0, at % (text.length + 1)) + added + text.slice((at % (text.length + 1)) + cut),
    );
  return fc.oneof(walked, mutated);
}

function expectAgreement(source, grammar, texts, numRuns) {
  const reference = interpreter(source);
  let matches = 0;
  const agrees = (text) => {
    const spans = reference(text);
    expect(compiledSpans(grammar, text)).toEqual(spans);
    if (spans) matches++;
  };
  fc.assert(fc.property(texts, agrees), { seed: 1, numRuns });
  return matches;
}

describe('generated parsers give the verdict and spans of ohm-js', () => {
  const packages = resolve(import.meta.dirname, '../../../packages');
  for (const { grammar, module } of findGrammars(packages)) {
    it(`on ${relative(packages, grammar)}`, async () => {
      const source = readFileSync(grammar, 'utf8');
      expect(expectAgreement(source, (await import(module)).grammar, textsOf(source), 150)).toBeGreaterThan(10);
    });
  }

  it('on random grammars', () => {
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(
          '"a"',
          '"ab"',
          '"a".."c"',
          'any',
          'digit',
          'word',
          'nest',
          'twice<"b">',
          'caseInsensitive<"s">',
        ),
        fc.tuple(tie('expression'), tie('expression')).map(([a, b]) => `(${a} ${b})`),
        fc.tuple(tie('expression'), tie('expression')).map(([a, b]) => `(wrap<${a}> | wrap<${b}>)`),
        fc.tuple(tie('expression'), fc.constantFrom('*', '+', '?')).map(([a, operator]) => `wrap<${a}>${operator} "c"`),
        fc.tuple(fc.constantFrom('~', '&'), tie('expression')).map(([operator, a]) => `${operator}(${a}) any`),
      ),
    }));
    let matches = 0;
    for (const body of fc.sample(expression, { seed: 2, numRuns: 60 })) {
      // Ohm wants one child from each argument and alternative, so every operand gets a rule of its own.
      const helpers = [];
      let flat = body.replaceAll('twice<"b">', 'twiceB').replaceAll('caseInsensitive<"s">', 'anyS');
      while (flat.includes('wrap<')) {
        flat = flat.replace(/wrap<([^<>]*)>/, (_, inner) => `h${helpers.push(inner) - 1}`);
      }
      const source = `G { root (a root) = ${flat} rest  rest (the rest) = any*  word (a word) = "a".."b"+
        nest (a nest) = "(" (nest | word)* ")"?  twice<x> (a pair) = x x  twiceB = twice<"b">  anyS = caseInsensitive<"s">
        ${helpers.map((inner, index) => `h${index} = ${inner}`).join('\n')} }`;
      const noise = fc.string({ unit: fc.constantFrom(...'abc()1Sſ🛩') });
      matches += expectAgreement(source, load(source), fc.oneof(noise, textsOf(source)), 40);
    }
    expect(matches).toBeGreaterThan(500);
  });
});

it.each([
  ['left recursion', 'sum (a sum) = sum "+" digit -- more\n | digit'],
  ['exponential time', 'a (an a) = "(" a ")" "x" -- x\n | "(" a ")" "y" -- y\n | "z"'],
  ['Syntactic rule', 'Root (a root) = "a"'],
  ['Unicode rule letter', 'root (a root) = letter'],
  ['Basic Multilingual Plane', 'root (a root) = "🛩"'],
  ['needs a description', 'root = "a"'],
])('refuses %s by name', (reason, rules) => {
  expect(() => compile(`G { ${rules} }`)).toThrow(reason);
});

it('reports deep nesting instead of overflowing the stack', () => {
  const grammar = load('G { nest (a nest) = "(" nest? ")"? }');
  expect(grammar.match('('.repeat(200), 0, 200, false)).toBeInstanceOf(Int32Array);
  expect(grammar.match('('.repeat(300), 0, 200, false)).toEqual({ tooDeepAt: 201 });
  expect(grammar.match('('.repeat(1e6), 0, 1e9, false)).toHaveProperty('tooDeepAt');
});
