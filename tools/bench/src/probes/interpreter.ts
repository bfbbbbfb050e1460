// Usage: GRAMMAR FORMAT FILE. Prints the `Cost` of reading the file once with ohm-js.
import { readFileSync } from 'node:fs';
import { findFormat } from '@fl/toolkit';
import * as ohm from 'ohm-js';
import { costOf } from '../cost';

const [source = '', id = '', file = ''] = process.argv.slice(2);
const grammar = ohm.grammar(readFileSync(source, 'utf8'));
const { text } = (await findFormat(id)).parse(readFileSync(file));
// The least that can be called a value: the text of each rule that is a node of our tree, nested. Nothing is converted.
const semantics = grammar.createSemantics().addOperation<unknown[]>('value', {
  _terminal: () => [],
  _iter: (...children) => children.flatMap((child) => child.value()),
  _nonterminal(...children) {
    const parts = children.flatMap((child) => child.value());
    return grammar.rules[this.ctorName]?.description ? [parts.length > 0 ? parts : this.sourceString] : parts;
  },
});
let match: ohm.MatchResult | undefined;
const matching = costOf(() => {
  match = grammar.match(text);
});
const reading = costOf(() => match && semantics(match).value());
const cost = {
  cpuMs: matching.cpuMs + reading.cpuMs,
  addedMb: matching.addedMb + reading.addedMb,
  matchMs: matching.cpuMs,
};
console.log(JSON.stringify(cost));
