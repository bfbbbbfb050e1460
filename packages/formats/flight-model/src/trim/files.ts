import type { Document, ProjectView } from '@fl/core';
import { type FlightExpectations, flightExpectations } from '../expectations';

/** Where the expectations of a model are, if it has any. */
export function expectationsPathOf(modelPath: string): string {
  return modelPath.replace(/(\.toml)?$/i, '.expect$1');
}

/** The model that a file of expectations is about. `undefined` for a path with another ending. */
export function modelPathOf(expectationsPath: string): string | undefined {
  const path = expectationsPath.replace(/\.expect(\.toml)$/i, '$1');
  return path === expectationsPath ? undefined : path;
}

/** The expectations next to a model. A base pack's expectations do not apply to a model that replaces the base's. */
export function expectationsBeside(modelPath: string, view: ProjectView): Document<FlightExpectations> | undefined {
  const path = expectationsPathOf(modelPath);
  const document = view.layerOf(path) === 0 ? view.document(path) : undefined;
  return document?.format.id === flightExpectations.id ? (document as Document<FlightExpectations>) : undefined;
}
