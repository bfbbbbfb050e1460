// Apart from codes.ts, whose examples are made by the formats that report these.

/** The diagnostic codes of this package. */
export type Code =
  | 'archive/bad-entry'
  | 'archive/bad-gzip'
  | 'archive/bad-index'
  | 'archive/duplicate-name'
  | 'archive/not-archive'
  | 'archive/unsafe-name'
  | 'archive/unsupported';
