// Apart from codes.ts, whose examples are made by the formats that report these.

/** The diagnostic codes of this package. */
export type Code =
  | 'outlaws/bad-id'
  | 'outlaws/bad-record'
  | 'outlaws/doubtful-field'
  | 'outlaws/duplicate-id'
  | 'outlaws/early-lvb'
  | 'outlaws/not-lvb'
  | 'outlaws/physics-range'
  | 'outlaws/slope-flag'
  | 'outlaws/unknown-record'
  | 'outlaws/unknown-sector';
