/** The figures of an aeroplane, by the names that `[[expect]]` rows give them. */
export const METRICS = [
  'stall_speed_1g_mps',
  'min_level_speed_mps',
  'max_level_mach',
  'roc_mps',
  'sustained_turn_deg_s',
  'instant_turn_deg_s',
  'corner_speed_mps',
  'sustained_g',
  'specific_range_m_per_kg',
  'max_lift_g',
  'ps_mps',
] as const;

/** The name of one of an aeroplane's figures. */
export type Metric = (typeof METRICS)[number];
