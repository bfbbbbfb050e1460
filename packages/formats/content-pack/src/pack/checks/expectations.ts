import { flightExpectations, flightModel } from '@fl/flight-model';
import { excessSpeed, expectationsBeside, missedRows, modelPathOf } from '@fl/flight-model/internal';
import { isOf } from '../lookup';
import type { FileCheck } from './check';

/** Tests each flight model that has expectations. */
export const checkPerformance: FileCheck = (document, view) => {
  const { path } = document;
  if (isOf(flightModel, document)) return expectationsBeside(path, view) ? excessSpeed(document) : [];
  if (!isOf(flightExpectations, document)) return [];
  const model = view.document(modelPathOf(path) ?? '');
  return isOf(flightModel, model) ? missedRows(model, document) : [];
};
