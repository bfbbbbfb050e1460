import { posix } from 'node:path';
import { type Document, type FileTree, formatPath, type Path } from '@fl/core';
import { getKey, isRecord } from '@fl/core/format';
import { type CompareOptions, compareValues } from '@fl/testing/laws';
import { UsageError } from '../../errors';
import type { DetectOptions } from '../../registry';
import { formatAt, openSource, prefixOf } from '../../workspace/node/source';
import { parseForeignJson } from '../foreign-json';

/** Options of `compareWithReferences`. */
export interface OracleOptions extends Omit<DetectOptions, 'path'>, Omit<CompareOptions, 'exactTypes'> {
  /** A folder that contains the JSON under the same paths. By default, each is beside its file. */
  references?: string | undefined;
  /** The references give what the game sees, with defaults filled in. */
  resolved?: boolean | undefined;
}

/** One value that fl reads differently from its reference. */
export interface OracleDifference {
  file: string;
  /** Where the value is, or the nearest one around it. Left out for a binary file. */
  line?: number;
  path: string;
  fl: unknown;
  reference: unknown;
}

/** What `compareWithReferences` found. */
export interface OracleReport {
  /** How many files and values were compared. */
  files: number;
  values: number;
  differences: OracleDifference[];
  /** References that could not be used, and why. */
  problems: { file: string; message: string }[];
  /** How many other files have no reference. */
  unpaired: number;
}

async function treeAt(path: string, options: OracleOptions): Promise<FileTree> {
  const { tree } = await openSource(path, options);
  if (!tree) throw new UsageError(`${path} is a file. Give the folder or archive that it is in.`);
  return tree;
}

const withoutExtension = (path: string): string => path.slice(0, path.length - posix.extname(path).length);

function lineOf(document: Document, path: Path): { line?: number } {
  for (let depth = path.length; depth >= 0 && document.format.isText; depth--) {
    const node = document.node(path.slice(0, depth));
    if (node) return { line: document.position(node.start).line };
  }
  return {};
}

/** A reference is a bare value, or a document as `fl convert` writes them. */
function readReference(bytes: Uint8Array): unknown {
  const json = parseForeignJson(new TextDecoder().decode(bytes));
  return isRecord(json) && getKey(json, 'fl') === 1 && 'value' in json ? json.value : json;
}

/** Compares the files of a folder with reference JSON: `a.toml` with `a.toml.json`, or else with `a.json`. */
export async function compareWithReferences(folder: string, options: OracleOptions = {}): Promise<OracleReport> {
  const tree = await treeAt(folder, options);
  const referenceFolder = options.references ?? folder;
  const referenceTree = await treeAt(referenceFolder, options);
  const references = new Set((await referenceTree.list()).filter((path) => path.endsWith('.json')));
  const unused = new Set(references);
  const report: OracleReport = { files: 0, values: 0, differences: [], problems: [], unpaired: 0 };
  const complain = (reference: string, message: string): void => {
    report.problems.push({ file: prefixOf(referenceFolder) + reference, message });
  };

  for (const path of (await tree.list()).filter((other) => !other.endsWith('.json'))) {
    const file = prefixOf(folder) + path;
    const reference = [`${path}.json`, `${withoutExtension(path)}.json`].find((name) => references.has(name));
    const bytes = reference === undefined ? undefined : await tree.read(path);
    const format = bytes && (await formatAt(file, bytes, options));
    if (reference === undefined || !bytes || !format) {
      report.unpaired++;
      continue;
    }
    unused.delete(reference);
    let expected: unknown;
    try {
      expected = readReference(await referenceTree.read(reference));
    } catch (error) {
      complain(reference, `It cannot be read as JSON: ${(error as Error).message}`);
      continue;
    }
    const document = format.parse(bytes, { path: file, limits: options.limits });
    const ours = options.resolved && format.resolve ? format.resolve(document) : document.value;
    const { values, differences } = compareValues(ours, expected, options);
    report.files++;
    report.values += values;
    for (const { path: at, ours: fl, theirs } of differences)
      report.differences.push({ file, ...lineOf(document, at), path: formatPath(at), fl, reference: theirs });
  }

  if (unused.size === references.size) {
    throw new UsageError(
      `No file in ${folder} has a reference. Name each JSON file after the file that it describes, such as a.toml.json or a.json. If fl does not recognise the files, add --as FORMAT.`,
    );
  }
  for (const reference of unused)
    complain(reference, 'No file that fl recognises has this name, so nothing was compared with it.');
  return report;
}
