import type { Reporter } from '@fl/core/format';
import type { Code } from './codes';
import type { FlightModel } from './schema';

export type Report = Reporter<Code, FlightModel>;
