import { FileError } from '../project/file-tree';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder.',
  ENOTDIR: 'part of the path is a file, not a folder.',
  EEXIST: 'part of the path is a file, not a folder.',
  EISDIR: 'it is a folder, not a file.',
  EACCES: 'permission is denied. Check its owner and permissions.',
  EPERM: 'permission is denied. Check its owner and permissions, and close any program that has it open.',
  EBUSY: 'another program has it open. Close that program and try again.',
  EROFS: 'the disk is read-only.',
  ENOSPC: 'the disk is full. Free some space and try again.',
  EDQUOT: 'the disk quota is used up. Free some space and try again.',
  EFBIG: 'it is larger than the system allows.',
  ELOOP: 'its symbolic links form a loop.',
  ENAMETOOLONG: 'the name is too long.',
  ERR_FS_FILE_TOO_LARGE: 'it is too large to read into memory.',
};

/** Turns an error of the file system into one with a message for a user. */
export function toFileError(path: string, error: unknown): FileError {
  if (error instanceof FileError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  // Node lists such a name with U+FFFD for each stray byte, and then cannot find it.
  if (code === 'ENOENT' && path.includes('\ufffd'))
    return new FileError(
      path,
      'its name is not valid UTF-8. This can happen when an old archive is unpacked. Rename it.',
    );
  return new FileError(path, REASONS[code] ?? `${message}.`);
}
