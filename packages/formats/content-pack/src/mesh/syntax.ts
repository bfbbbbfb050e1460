import type { ByteEdit, Path, Piece, Span } from '@fl/core';
import { formatPath } from '@fl/core';
import {
  applyEdits,
  decode,
  encode,
  limitHint,
  type ReadContext,
  type Reading,
  rawBytes,
  type Syntax,
  textCodec,
} from '@fl/core/format';
import { type JsonReading, readJson } from '@fl/json/internal';
import { hasMagic, viewOf, wrongFileHint } from '../bytes';
import type { Code } from '../codes';

/** A mesh file, with the BIN chunk if it is a .glb that has one. */
export interface MeshReading extends Reading {
  readonly binary?: Uint8Array | undefined;
}

const HEADER_SIZE = 12;
const CHUNK_HEADER_SIZE = 8;
const EXPORT_AGAIN = 'Export it again as glTF 2.0.';

function readMeshJson(
  text: string,
  context: ReadContext<Code>,
  spanAt: (offset: number) => Span,
): JsonReading | undefined {
  return readJson(text, context, {
    onFault(offset) {
      const message = 'The JSON is invalid here, so the game does not load this mesh.';
      context.report.error('mesh/damaged', spanAt(offset), message, { hint: EXPORT_AGAIN });
    },
    refusal: 'in a mesh, values can only be replaced. Add or remove parts in a 3D editor.',
  });
}

export const gltfSyntax: Syntax<string, MeshReading> = {
  codec: textCodec({ encoding: 'utf-8', otherEncoding: 'error' }),
  read: (text, context) => readMeshJson(text, context, (start) => ({ start, end: Math.min(start + 1, text.length) })),
};

function chunkKind(bytes: Uint8Array, start: number): string {
  if (hasMagic(bytes, 'JSON', start + 4)) return 'JSON';
  return hasMagic(bytes, 'BIN\0', start + 4) ? 'BIN' : 'chunk';
}

/** The chunks of a .glb, each with its header, or what is wrong with the container. */
function findChunks(bytes: Uint8Array): Piece[] | string {
  if (bytes.length < HEADER_SIZE || !hasMagic(bytes, 'glTF')) return 'it does not start with "glTF"';
  const view = viewOf(bytes);
  const version = view.getUint32(4, true);
  const length = view.getUint32(8, true);
  if (version !== 2) return `its container is version ${version}, not 2`;
  if (length > bytes.length) return `its header declares ${length} bytes, but the file has only ${bytes.length}`;
  const chunks: Piece[] = [];
  for (let start = HEADER_SIZE; start < length; ) {
    const end = start + CHUNK_HEADER_SIZE + (start + CHUNK_HEADER_SIZE <= length ? view.getUint32(start, true) : 0);
    if (end > length) return `the chunk at byte ${start} extends past the end of the file`;
    const kind = chunkKind(bytes, start);
    chunks.push({ kind, start, end });
    start = end;
  }
  return chunks[0]?.kind === 'JSON' ? chunks : 'its first chunk is not JSON';
}

function uint32At(start: number, value: number): ByteEdit {
  const bytes = new Uint8Array(4);
  viewOf(bytes).setUint32(0, value, true);
  return { start, end: start + 4, bytes };
}

/** Replaces the JSON chunk, padded with spaces to a multiple of four, and the two lengths that count it. */
function replaceJson(text: string, old: Span, fileLength: number): ByteEdit[] {
  const body = encode(text.trimEnd(), 'utf-8');
  const bytes = new Uint8Array(Math.ceil(body.length / 4) * 4).fill(0x20);
  bytes.set(body);
  const growth = bytes.length - (old.end - old.start);
  return [uint32At(8, fileLength + growth), uint32At(HEADER_SIZE, bytes.length), { ...old, bytes }];
}

function readGlb(bytes: Uint8Array, context: ReadContext<Code>): MeshReading | undefined {
  const { report, limits } = context;
  const chunks = findChunks(bytes);
  if (typeof chunks === 'string') {
    report.error('mesh/damaged', { start: 0, end: 0 }, `The game does not load this mesh: ${chunks}.`, {
      hint: wrongFileHint(bytes, EXPORT_AGAIN),
    });
    return undefined;
  }
  const [first, second] = chunks;
  const payload = { start: HEADER_SIZE + CHUNK_HEADER_SIZE, end: first?.end ?? 0 };
  if (payload.end - payload.start > limits.textBytes) {
    const hint = limitHint('textBytes', limits);
    report.error('limit/exceeded', payload, 'The JSON chunk is too large, so it was not read.', { hint });
    return undefined;
  }
  const text = decode(bytes.subarray(payload.start, payload.end), 'utf-8');
  const json = readMeshJson(text, context, (offset) => ({
    ...payload,
    location: `JSON chunk, character ${offset + 1}`,
  }));
  if (!json) return undefined;

  const length = chunks.at(-1)?.end ?? bytes.length;
  const trailer = length < bytes.length ? [{ kind: 'unread', start: length, end: bytes.length }] : [];
  const isAscii = text.length === payload.end - payload.start;
  return {
    value: json.value,
    unread: [],
    binary: second?.kind === 'BIN' ? bytes.subarray(second.start + CHUNK_HEADER_SIZE, second.end) : undefined,
    pieces: () => [{ kind: 'header', start: 0, end: HEADER_SIZE }, ...chunks, ...trailer],
    locate(path: Path) {
      const place = json.locate(path);
      if (!place) return undefined;
      // Only in ASCII are offsets in the text offsets in the file too.
      const span = isAscii ? { start: payload.start + place.start, end: payload.start + place.end } : payload;
      return { kind: place.kind, ...span, location: formatPath(path) };
    },
    write: (change) => replaceJson(applyEdits(text, json.write(change)), payload, length),
  };
}

export const glbSyntax: Syntax<Uint8Array, MeshReading> = { codec: rawBytes, read: readGlb };
