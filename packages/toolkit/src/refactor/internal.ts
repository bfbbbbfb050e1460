// For fl's own editors. No promise covers these names.
export { otherTextsOf } from './other-texts';
export { changeSetOf, notesOf } from './outcome';
