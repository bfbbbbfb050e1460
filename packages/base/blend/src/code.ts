// Apart from codes.ts, whose examples are made by the formats that report these.

/** The diagnostic codes of this package. */
export type Code =
  | 'blend/damaged'
  | 'blend/linked-library'
  | 'blend/newer-version'
  | 'blend/not-blend'
  | 'blend/truncated'
  | 'blend/unsupported-feature'
  | 'blend/unsupported-version';
