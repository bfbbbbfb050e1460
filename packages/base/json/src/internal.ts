// What only fl's own packages use. No promise covers it.
export { type JsonReading, readJson } from './reading';
