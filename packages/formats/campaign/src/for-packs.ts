// A released entry point, kept for the programs that import it.
export {
  /** @deprecated Use `loadProject` of `@fl/content-pack`, which runs this check. */
  checkFilledTemplate,
} from './internal';
