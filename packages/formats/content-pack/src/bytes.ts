export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Whether these bytes, given as one character each, stand at an offset. */
export function hasMagic(bytes: Uint8Array, magic: string, offset = 0): boolean {
  return [...magic].every((character, index) => bytes[offset + index] === character.charCodeAt(0));
}

/** What to do about a file that is not the binary format that its name says. */
export function wrongFileHint(bytes: Uint8Array, remedy: string): string {
  return hasMagic(bytes, 'version https://git-lfs')
    ? 'It is a Git LFS pointer. Run "git lfs pull" to fetch the file itself.'
    : remedy;
}
