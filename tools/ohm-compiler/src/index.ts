export { compile } from './compile';
export { findGrammars } from './find-grammars';
export { type CompiledGrammar, compiledSpans, interpreter } from './interpret';
export { sampler } from './sample';
