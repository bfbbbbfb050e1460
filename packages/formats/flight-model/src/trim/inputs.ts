import type { Diagnostic, Document } from '@fl/core';
import { classOf, type FlightModel } from '../schema';
import type { Aeroplane } from './steady-flight';

/** The parts of a model that the solver never reads. Errors there do not affect its results. */
const UNUSED =
  /^(aero\.(moments|controls|tvc|flaps)|flight_model\.i[xyz]{2}_kg_m2|engine\.engine_count|articulation|prop|carrier|refueling|tanker|drone_limits|hardpoints)(\.|$)/;
/** Errors that do not stop the solver, because its results help to understand them. */
const HARMLESS_CODES = ['flight/stall-angle', 'flight/cannot-hover'];

/** The errors that prevent a model from being solved. */
export function obstaclesIn({ diagnostics }: Document<FlightModel>): Diagnostic[] {
  return diagnostics.filter(
    ({ severity, code, path }) =>
      severity === 'error' && !HARMLESS_CODES.includes(code) && !UNUSED.test(path.join('.')),
  );
}

export function isSolvable(model: Document<FlightModel>): boolean {
  // If the limit on diagnostics was reached, there may be errors that were not reported.
  const mayHideErrors = !model.ok && model.diagnostics.some(({ code }) => code === 'limit/exceeded');
  return model.unread.length === 0 && !mayHideErrors && obstaclesIn(model).length === 0;
}

/** The value of a fixed-wing model whose lift, drag, thrust and mass are free of errors. */
export function aeroplaneIn(model: Document<FlightModel>): Aeroplane | undefined {
  return classOf(model.value) === 'fixed-wing' && isSolvable(model) ? (model.value as Aeroplane) : undefined;
}
