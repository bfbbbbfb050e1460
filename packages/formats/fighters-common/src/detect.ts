import type { Candidate } from '@fl/core';
import { Confidence } from '@fl/core/format';

/** Creates the `detect` function of a TOML format, from its identifying table and its usual folder or file name. */
export function detectByTable(place: string, table: string): (file: Candidate) => number {
  const tableHeader = new RegExp(
    `^[ \\t]*(\\[\\[?[ \\t]*["']?${table}["']?[ \\t]*\\]|${table}[ \\t]*(\\.\\w|=[ \\t]*\\{))`,
    'm',
  );
  return (file) => {
    const isInPlace = file.folder === place || file.name === place;
    if (tableHeader.test(file.text)) return isInPlace ? Confidence.certain : Confidence.content;
    return isInPlace ? Confidence.place : Confidence.none;
  };
}
