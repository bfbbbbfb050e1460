/** The diagnostics that reading keyword lines can give. */
export type LineCode =
  | 'map/unclosed-comment'
  | 'map/wrong-count'
  | 'level/bad-line'
  | 'level/ignored-text'
  | 'level/indented-keyword'
  | 'level/misplaced-line'
  | 'level/missing-line'
  | 'level/never-read';
