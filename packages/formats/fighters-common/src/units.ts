import type { Scalar, Value } from '@fl/core';
import type { Resolved, Unit } from '@fl/core/schema';

/** The units that packs are written in, with the engine's own factors to SI. Angles stay in degrees. */
export const units = {
  nauticalMiles: { symbol: 'nm', si: { symbol: 'm', factor: 1852 } },
  feet: { symbol: 'ft', si: { symbol: 'm', factor: 0.3048 } },
  knots: { symbol: 'kts', si: { symbol: 'mps', factor: 0.514444 } },
  pounds: { symbol: 'lb', si: { symbol: 'kg', factor: 0.45359237 } },
  metres: { symbol: 'm' },
  metresPerSecond: { symbol: 'm/s' },
  kilograms: { symbol: 'kg' },
  seconds: { symbol: 's' },
  degrees: { symbol: '°' },
} as const satisfies Record<string, Unit>;

type SiKey<Key> = Key extends `${infer Stem}_${'nm' | 'ft'}`
  ? `${Stem}_m`
  : Key extends `${infer Stem}_kts`
    ? `${Stem}_mps`
    : Key extends `${infer Stem}_lb`
      ? `${Stem}_kg`
      : Key;

/** A value with the keys that `resolve` gives it. */
export type SiKeys<T> = Value extends T
  ? T
  : T extends Scalar
    ? T
    : T extends (infer Item)[]
      ? SiKeys<Item>[]
      : { [K in keyof T as SiKey<K>]: SiKeys<T[K]> };

/** A value as `resolve` gives it: `max_range_nm` has become `max_range_m`, and `weight_lb` has become `weight_kg`. */
export type InSi<T> = SiKeys<Resolved<T>>;
