import { flightModel } from './format';

export { type FilledExpectations, type FlightExpectations, flightExpectations } from './expectations';
export { flightModel } from './format';
export { hoverThrottle, thrustToWeight } from './hover';
export type { Ballistic, FilledFlightModel, FixedWing, FlightModel, Helicopter, Multirotor, Vessel } from './schema';
export { sampleTable } from './tables';
export type { TrimConditions } from './trim/conditions';
export { type ExpectationResult, testExpectations } from './trim/rows';
export { type TrimResult, trim } from './trim/trim';

/** Reads a flight model. Never throws on content. */
export const parse: typeof flightModel.parse = flightModel.parse;
/** Writes a fresh flight model, with each grid set out in rows and columns. */
export const stringify: typeof flightModel.stringify = flightModel.stringify;
/** What the game sees: defaults filled in, bad fields left out. */
export const resolve: typeof flightModel.resolve = flightModel.resolve;
