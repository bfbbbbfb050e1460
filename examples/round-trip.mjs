// Converts every text file of a folder to JSON, edits the JSON, and applies it to the original. It writes nothing.
// Usage: node round-trip.mjs my-mod
import { equal } from '@fl/core';
import { folderTree } from '@fl/core/node';
import { fromJsonDocument, open, toJsonDocument } from '@fl/toolkit';

const { documents } = await open(folderTree(process.argv[2]));
const originals = [...documents.values()].filter(({ format }) => format.isText);

let changed = 0;
for (const original of originals) {
  const json = JSON.parse(JSON.stringify(toJsonDocument(original)));
  // Your own tool goes here. Only what it changes in `json.value` changes in the file.
  if (json.format === 'weapon-def') json.value.weapon.name += ' Mk II';

  const result = await fromJsonDocument(json, { onto: original });
  if (!equal(result.bytes(), original.bytes())) changed++;
}
console.log(`${changed} of ${originals.length} files would change.`);
