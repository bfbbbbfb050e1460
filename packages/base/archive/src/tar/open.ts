import { DEFAULT_LIMITS, type Diagnostic, EditError, FileError, type Limits, type ParseOptions } from '@fl/core';
import { fileDiagnostic, foldCase, limitHint, show } from '@fl/core/format';
import type { ArchiveTree } from '@fl/core/plugin';
import { sameBytes } from '../bytes';
import { isSafeName, pathOf } from '../catalog';
import type { Code } from '../code';
import { gunzip, isGzip } from '../compression/deflate';
import { DUPLICATE_NAME_HINT, FETCH_AGAIN, UNSAFE_NAME_HINT } from '../container';
import { Type } from './header';
import { type Member, readMembers } from './members';

type Problem = Pick<Diagnostic, 'severity' | 'message' | 'hint'> & { code: Code | 'limit/exceeded' };
type Report = (problem: Problem) => void;

const error = (code: Problem['code'], message: string, hint: string): Problem => ({
  code,
  severity: 'error',
  message,
  hint,
});

function membersOf(bytes: Uint8Array, limits: Limits, report: Report): Member[] {
  const plain = isGzip(bytes) ? gunzip(bytes, limits.inflatedBytes) : ({ ok: true, bytes } as const);
  if (!plain.ok) {
    const message = `The gzipped archive cannot be read: ${plain.reason}.`;
    if (plain.failure === 'too-large') report(error('limit/exceeded', message, limitHint('inflatedBytes', limits)));
    else report(error('archive/bad-gzip', message, FETCH_AGAIN));
    return [];
  }
  const { members, damagedAt } = readMembers(plain.bytes);
  if (damagedAt === 0) {
    report(error('archive/not-archive', 'This is not a tar file, or its first entry is damaged.', FETCH_AGAIN));
  } else if (damagedAt !== undefined) {
    const message = `The archive is incomplete or damaged at byte ${damagedAt}. Nothing after that can be read.`;
    report(error('archive/bad-index', message, FETCH_AGAIN));
  }
  return members;
}

function filesOf(members: readonly Member[], limits: Limits, report: Report): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  // Hard links share their bytes, so a small archive could stand for any amount.
  let room = limits.inflatedBytes;
  for (const { name, type, target, contents: own } of members) {
    if (type === Type.folder || (name.endsWith('/') && own.length === 0)) continue;
    if (!isSafeName(name)) {
      const message = `${show(name)} is not the name of a file inside the archive's folder, so fl skips it.`;
      report(error('archive/unsafe-name', message, UNSAFE_NAME_HINT));
      continue;
    }
    const isFile = type === Type.file || type === Type.contiguousFile;
    const linked = type === Type.hardLink && isSafeName(target) ? files.get(pathOf(target)) : undefined;
    const contents = isFile ? own : linked;
    if (!contents) {
      const what =
        type === Type.symbolicLink || type === Type.hardLink ? `a link to ${show(target)}` : 'not a regular file';
      const hint = 'Make the archive again, with a copy of the file in its place.';
      report(error('archive/unsupported', `${show(name)} is ${what}, so fl skips it.`, hint));
      continue;
    }
    room -= linked?.length ?? 0;
    if (room < 0) {
      const message = `${show(name)} takes the total size of the archive's links over the limit. fl did not read the rest.`;
      report(error('limit/exceeded', message, limitHint('inflatedBytes', limits)));
      break;
    }
    const earlier = files.get(pathOf(name));
    if (earlier) {
      const severity = sameBytes(earlier, contents) ? 'info' : 'warning';
      report({
        code: 'archive/duplicate-name',
        severity,
        message: `${show(name)} is in the archive more than once. Only the last is read.`,
        hint: DUPLICATE_NAME_HINT,
      });
    }
    files.set(pathOf(name), contents);
  }
  return files;
}

/** Opens a tar file, gzipped or not, to read it. No link is followed out of it. Never throws on content. */
export function openTar(bytes: Uint8Array, { path = '', limits: given }: ParseOptions = {}): ArchiveTree {
  const limits = { ...DEFAULT_LIMITS, ...given };
  const diagnostics: Diagnostic[] = [];
  const report: Report = (problem) => {
    const isFull = diagnostics.length >= limits.diagnostics;
    // However many notes come first, an error must still give its status.
    if (isFull && (problem.severity !== 'error' || diagnostics.at(-1)?.severity === 'error')) return;
    diagnostics.push(fileDiagnostic(path, problem));
  };
  const files = filesOf(membersOf(bytes, limits, report), limits, report);
  const spellings = new Map([...files.keys()].map((name) => [foldCase(name), name]));
  return {
    kind: 'tar',
    diagnostics,
    list: async () => [...files.keys()].sort(),
    async read(name) {
      const contents = files.get(name) ?? files.get(spellings.get(foldCase(name)) ?? name);
      if (!contents) throw new FileError(name, 'there is no such file in the archive.');
      return new Uint8Array(contents);
    },
    with() {
      throw new EditError(
        [],
        'fl cannot edit a tar file. Extract it, or edit the original project and build it again.',
      );
    },
  };
}
