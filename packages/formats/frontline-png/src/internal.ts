// What only fl's own packages use. No promise covers it.
export { colorOf } from './render';
