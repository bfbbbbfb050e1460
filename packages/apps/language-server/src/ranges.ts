import type { Span } from '@fl/core';
import type { ShownFile } from '@fl/toolkit/node/editor';
import type { Position, Range } from 'vscode-languageserver';

export const FILE_START: Range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

function positionIn(file: ShownFile, offset: number): Position {
  const { line, column } = file.positionOf(offset);
  return { line: line - 1, character: column - 1 };
}

export function rangeIn(file: ShownFile, { start, end }: Span): Range {
  return { start: positionIn(file, start), end: positionIn(file, end) };
}

export function offsetIn(file: ShownFile, { line, character }: Position): number {
  return file.offsetOf({ line: line + 1, column: character + 1 });
}
