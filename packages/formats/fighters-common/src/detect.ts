import type { Candidate } from '@fl/core';
import { Confidence } from '@fl/core/format';

/** Makes the `detect` of a TOML format that lives in one folder of a pack and has one telltale table. */
export function detectByTable(folder: string, table: string): (file: Candidate) => number {
  const telltale = new RegExp(
    `^[ \\t]*(\\[\\[?[ \\t]*["']?${table}["']?[ \\t]*\\]|${table}[ \\t]*(\\.\\w|=[ \\t]*\\{))`,
    'm',
  );
  return (file) => {
    const isInFolder = file.folder === folder;
    if (telltale.test(file.text)) return isInFolder ? Confidence.certain : Confidence.content;
    return isInFolder ? Confidence.place : Confidence.none;
  };
}
