/** A range in a document: UTF-16 offsets into its text, or byte offsets for a binary format. */
export interface Span {
  start: number;
  end: number;
}

/** Replaces a range of text. */
export interface TextEdit extends Span {
  text: string;
}

/** Replaces a range of bytes. */
export interface ByteEdit extends Span {
  bytes: Uint8Array;
}

/** One raw change to a document. Edits in one batch may touch but not overlap. */
export type Edit = TextEdit | ByteEdit;
