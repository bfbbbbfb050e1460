export { type CompiledGrammar, compiledSpans, interpreter } from '../reference/interpret';
export { sampler } from '../reference/sample';
export { runCommand } from './command';
export { findGrammars } from './find-grammars';
