import type { Piece, Value } from '@fl/core';
import type { ReadContext, Reading, Syntax } from '@fl/core/format';
import type { Code } from './code';
import { blendCodec } from './codec';
import { BlendFile } from './container/blend-file';
import { Locator } from './locate';
import { Context } from './read/context';
import { readBlend, reportReadError } from './read/read-blend';
import type { Geometry } from './types';
import { normalizeBlend, writeBlend } from './write/write-blend';

/** A reading, with the bulk data that the value leaves out. */
export interface BlendReading extends Reading {
  geometries: ReadonlyMap<string, Geometry>;
  packedFiles: ReadonlyMap<string, Uint8Array>;
}

function* piecesOf({ header, blocks, bytes, end, isComplete }: BlendFile): Generator<Piece> {
  yield { kind: 'header', start: 0, end: header.size };
  for (const block of blocks) yield { kind: block.code, start: block.start, end: block.end };
  if (end < bytes.length) yield { kind: isComplete ? 'trailer' : 'unread', start: end, end: bytes.length };
}

function read(content: Uint8Array, { limits, report }: ReadContext<Code>): BlendReading | undefined {
  let file: BlendFile;
  try {
    file = new BlendFile(content, limits);
  } catch (error) {
    reportReadError(error, 'file', { start: 0, end: 0 }, { limits, report });
    return undefined;
  }
  const context = new Context(file, limits, report);
  const { value: blend, unread } = readBlend(context);
  const value = blend as unknown as Value;
  const locator = new Locator(context, value);
  return {
    value,
    unread,
    geometries: context.geometries,
    packedFiles: context.packedFiles,
    locate: (path) => locator.locate(path),
    pieces: () => piecesOf(file),
    write: (change) => writeBlend(context, change),
  };
}

/** The `.blend` container, for formats that are authored in Blender. Its value is a `Blend`. */
export const blendSyntax: Syntax<Uint8Array, BlendReading> = { codec: blendCodec, read, normalize: normalizeBlend };
