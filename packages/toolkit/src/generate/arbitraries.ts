import type { Field } from '@fl/core/schema';
import { type Draw, type Generators, validFiles, valuesOf } from '@fl/testing';
import { layoutsOf, writeToml } from '@fl/toml/arbitraries';
import { type Config, config as format } from '../workspace/silencing/config';

const CODES = ['schema/unknown-key', 'weapon/implausible', 'map/one-way-adjoin'];
const SEVERITIES = ['error', 'warning', 'info', 'off'] as const;

function validConfig(draw: Draw): Config {
  const few = (pattern: string) => draw.list(0, 3, () => pattern.replace('NAME', draw.name()));
  return {
    version: 1,
    ...draw.optional({
      base: few('../NAME'),
      baseline: `${draw.name()}.json`,
      ignore: few('NAME/**/*.{toml,yaml}'),
      external: few('NAME:*'),
      build: draw.optional({ include: few('NAME/*.txt'), exclude: few('NAME/**') }),
      severity: Object.fromEntries(draw.some(CODES).map((code) => [code, draw.pick(SEVERITIES)])),
    }),
  };
}

const values = valuesOf(format.schema as Field<Config>);

/** The generators of `fl.toml`. */
export const config: Generators<Config> = {
  formatId: format.id,
  values,
  layouts: layoutsOf(values),
  valid: validFiles(validConfig, writeToml, { path: 'fl.toml' }),
};
