import { EditError, type Piece } from '@fl/core';
import { type Reading, type Reporter, rawBytes, type Syntax } from '@fl/core/format';
import { ktx2FieldSpan, readKtx2 } from '@fl/fighters-common/internal';
import type { Code } from './codes';

function read(bytes: Uint8Array, report: Reporter<Code>): Reading | undefined {
  const file = readKtx2(bytes);
  if (!file) {
    report.error('terrain/bad-ktx2', [], 'The file is not a KTX2 texture, so the tile gets no satellite picture.', {
      hint: 'Encode the image with a tool such as ktx create or basisu. Renaming an image does not convert it.',
    });
    return undefined;
  }
  if (bytes.length < file.size) {
    const message = `The texture is incomplete: it needs ${file.size} bytes, but has ${bytes.length}. The tile gets no satellite picture.`;
    report.error('terrain/bad-ktx2', { start: bytes.length }, message, { hint: 'Copy or encode it again.' });
  }
  if (!file.layout) return undefined;

  const { header, index } = file.layout;
  const pieces: Piece[] = [
    { kind: 'header', start: 0, end: index.start },
    { kind: 'index', ...index },
    { kind: 'data', start: index.end, end: bytes.length },
  ];
  return {
    value: { ...header },
    unread: [],
    locate(path) {
      if (path.length === 0) return { kind: 'texture', start: 0, end: bytes.length };
      const span = path.length === 1 ? ktx2FieldSpan(path[0]) : undefined;
      return span && { kind: 'integer', ...span, location: String(path[0]) };
    },
    pieces: () => pieces.filter((piece) => piece.end > piece.start),
    isReadOnly: true,
    write({ path }) {
      throw new EditError(path, 'the header describes pixels that fl does not encode. Encode the texture again.');
    },
  };
}

export const ktx2Syntax: Syntax<Uint8Array> = { codec: rawBytes, read: (bytes, { report }) => read(bytes, report) };
