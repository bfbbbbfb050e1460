// For fl's own packages only. These exports may change in any release.
export { colorOf } from './render';
