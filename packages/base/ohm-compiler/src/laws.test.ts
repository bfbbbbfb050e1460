import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { load } from './load.fixture';
import { compiledSpans, findGrammars, interpreter, sampler } from './node/internal';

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
  const packages = resolve(import.meta.dirname, '../../..');
  for (const { grammar, module } of findGrammars(packages)) {
    it(`on ${relative(packages, grammar)}`, async () => {
      const source = readFileSync(grammar, 'utf8');
      expect(expectAgreement(source, (await import(module)).grammar, textsOf(source), 150)).toBeGreaterThan(10);
    });
  }

  const BUILT_IN = ['alnum', 'letter', 'lower', 'upper', 'unicodeLtmo', 'digit', 'hexDigit', 'space', 'any'];
  it.each(BUILT_IN)('on %s, for characters from all over Unicode', (rule) => {
    const source = `G { root (a root) = (run | gap)*  run (a run) = ${rule}+  gap (a gap) = (~${rule} any)+ }`;
    const ascii = String.fromCharCode(...Array(128).keys());
    const halves = fc.constantFrom('\ud801', '\udc00');
    const unit = fc.oneof(fc.string({ unit: 'binary', maxLength: 2 }), fc.constantFrom(...'aZ7 éÉǅʰ語𐐀𐐨𠀀'), halves);
    const texts = fc.oneof(fc.constant(ascii), fc.string({ unit }), textsOf(source));
    expect(expectAgreement(source, load(source), texts, 100)).toBe(100);
  });

  it.each([
    'listOf<word, ",">',
    'nonemptyListOf<word, (spaces)> emptyListOf<word, ",">',
    'applySyntactic<ListOf<word, ",">>',
    'applySyntactic<Pairs>',
    'applySyntactic<Pair>+',
    'applySyntactic<Tight>',
    'applySyntactic<Nest>',
    'applySyntactic<ListOf<word, ",">>  space += comment',
    '(word | comment | space)*  space := "," | ...  letter := "a".."c"',
    'caseInsensitive<"Straße"> spaces word',
  ])('on %s', (body) => {
    const source = `G { root (a root) = ${body}
      word (a word) = letter alnum*
      comment (a comment) = "#" word? ";"
      Pair (a pair) = word "=" ~"0" (word | digit)?
      Tight (a tight pair) = word #("=" word) &"," ("," | any) caseInsensitive<"end"> end
      Nest (a nest) = "(" ListOf<Item, ","> ")"?
      Pairs = NonemptyListOf<Pair, ";"> EmptyListOf<word, ",">
      Item = Nest | word }`;
    const noise = fc.string({ unit: fc.constantFrom(...'aé0 \n,;=#()') });
    expect(expectAgreement(source, load(source), fc.oneof(noise, textsOf(source)), 200)).toBeGreaterThan(10);
  });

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
          'alnum',
          'letter',
          'lower',
          'upper',
          'hexDigit',
          'space',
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
      const noise = fc.string({ unit: fc.constantFrom(...'abc()1Sſ🛩 éF𐐀') });
      matches += expectAgreement(source, load(source), fc.oneof(noise, textsOf(source)), 40);
    }
    expect(matches).toBeGreaterThan(500);
  });
});
