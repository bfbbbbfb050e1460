export { type Cell, type Csv, type Dialect, readCsv } from './read';
export { type Separator, spellCell } from './spell';
