import { defineFormat, type FormatWith } from '@fl/core/format';
import { detectByTable } from '@fl/fighters-common/internal';
import { tomlSyntax } from '@fl/toml';
import { resolveSensor } from './resolve';
import { check } from './rules';
import { type FilledSensor, type Sensor, schema } from './schema';

/** A Fighters Legacy sensor: `sensors/*.toml`. */
export const sensorDef: FormatWith<'stringify' | 'resolve' | 'symbols', Sensor, FilledSensor> = defineFormat({
  id: 'sensor-def',
  title: 'Fighters Legacy sensor',
  extensions: ['.toml'],
  syntax: tomlSyntax(schema),
  schema,
  detect: detectByTable('sensors', 'sensor'),
  check,
  resolve: resolveSensor,
});
