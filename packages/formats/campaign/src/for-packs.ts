// The check between files, for the package that loads a whole pack.
export { checkFilledTemplate } from './engine/check-in-pack';
