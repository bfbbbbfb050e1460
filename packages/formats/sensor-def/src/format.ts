import { defineFormat, type FormatWith } from '@fl/core/format';
import { detectByTable } from '@fl/fighters-common/internal';
import { tomlSyntax } from '@fl/toml';
import { type ResolvedSensor, resolveSensor } from './resolve';
import { check } from './rules';
import { type Sensor, schema } from './schema';

/** A Fighters Legacy sensor: `sensors/*.toml`. */
export const sensorDef: FormatWith<'stringify' | 'resolve' | 'symbols', Sensor, ResolvedSensor> = defineFormat({
  id: 'sensor-def',
  title: 'Fighters Legacy sensor',
  extensions: ['.toml'],
  syntax: tomlSyntax(schema),
  schema,
  detect: detectByTable('sensors', 'sensor'),
  check,
  resolve: resolveSensor,
});
