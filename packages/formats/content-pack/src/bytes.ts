export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Whether the bytes at an offset match `magic`, which has one character per byte. */
export function hasMagic(bytes: Uint8Array, magic: string, offset = 0): boolean {
  return [...magic].every((character, index) => bytes[offset + index] === character.charCodeAt(0));
}

/** What to do about a file that is not the binary format that its name says. */
export function wrongFileHint(bytes: Uint8Array, remedy: string): string {
  return hasMagic(bytes, 'version https://git-lfs')
    ? 'Run "git lfs pull" to download the real file. This one is only a Git LFS pointer.'
    : remedy;
}
