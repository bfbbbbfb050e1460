import type { Candidate } from '@fl/core';
import { Confidence } from '@fl/core/format';

/** Makes the `detect` of a TOML format that has one telltale table, and a usual place: a folder or a file name. */
export function detectByTable(place: string, table: string): (file: Candidate) => number {
  const telltale = new RegExp(
    `^[ \\t]*(\\[\\[?[ \\t]*["']?${table}["']?[ \\t]*\\]|${table}[ \\t]*(\\.\\w|=[ \\t]*\\{))`,
    'm',
  );
  return (file) => {
    const isInPlace = file.folder === place || file.name === place;
    if (telltale.test(file.text)) return isInPlace ? Confidence.certain : Confidence.content;
    return isInPlace ? Confidence.place : Confidence.none;
  };
}
