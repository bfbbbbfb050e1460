// What only fl's own packages use. No promise covers it.
export { assetIdIn, findLeftovers, type Leftovers } from './lower/leftovers';
