export { type CompileOptions, compile } from './compile';
export { GrammarError } from './grammar-error';
