import type { Span } from '@fl/core';
import { h } from '../dom';
import type { Host } from '../host';
import { nameOf } from '../paths';
import { promptForName } from '../views/name-prompt';

const isFile = (host: Host, path: string): boolean => host.overview?.paths.includes(path) ?? false;

/** The folder that a path is or is in, with a slash at its end unless it is the top. */
function folderAt(host: Host, path: string): string {
  return isFile(host, path) || path === '' ? path.slice(0, path.lastIndexOf('/') + 1) : `${path}/`;
}

/** Where a path has its last name, without any extension. */
function stemOf(path: string): Span {
  const start = path.length - nameOf(path).length;
  const dot = path.lastIndexOf('.');
  return { start, end: dot > start ? dot : path.length };
}

function create(host: Host, beside: string): void {
  const value = folderAt(host, beside);
  promptForName(host, {
    title: 'New file',
    label: 'Path',
    value,
    selected: { start: value.length, end: value.length },
    hint: 'The extension decides the format of the file. Missing folders are created.',
    verb: 'Create',
    carryOut: (worker, path) => worker.callPart('files', 'create', path),
    onDone: ({ shows }) => shows && host.goTo(shows),
  });
}

function add(host: Host, beside: string): void {
  const picker = h('input', { type: 'file', multiple: true });
  picker.onchange = () => {
    const files = [...(picker.files ?? [])];
    host.change((worker) => worker.callPart('files', 'add', folderAt(host, beside), files));
  };
  picker.click();
}

function move(host: Host, from: string): void {
  promptForName(host, {
    title: `Rename ${nameOf(from)}`,
    label: 'New path',
    value: from,
    selected: stemOf(from),
    hint: 'Files that refer to it are not changed. To update those too, press F2 on one of its uses in the editor.',
    verb: 'Rename',
    carryOut: (worker, to) => worker.callPart('files', 'move', from, to),
  });
}

function copy(host: Host, from: string): void {
  const { start, end } = stemOf(from);
  const suffix = '_copy';
  promptForName(host, {
    title: `Copy ${nameOf(from)}`,
    label: 'Path of the copy',
    value: from.slice(0, end) + suffix + from.slice(end),
    selected: { start, end: end + suffix.length },
    hint: 'The copy is identical to the original, so it has the same ids until you change them.',
    verb: 'Copy',
    carryOut: (worker, to) => worker.callPart('files', 'copy', from, to),
  });
}

function remove(host: Host, path: string): void {
  host.change((worker) => worker.callPart('files', 'remove', path));
}

/** What can be done to a file or folder of the tree, or beside it. */
export const ACTIONS = { create, add, move, copy, remove };

export type FileAction = keyof typeof ACTIONS;
