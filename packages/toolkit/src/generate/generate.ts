import { type Diagnostic, type Format, toJson } from '@fl/core';
import { staysInside } from '@fl/core/format';
import { type NearMiss, nearMisses, type ValidFile } from '@fl/testing';
import fc from 'fast-check';
import { RefusalError, UsageError } from '../errors';
import type { PluginOptions } from '../plugins/plugins';
import { findValidFiles } from './find';

/** Options of `generateFiles`. */
export interface GenerateOptions extends PluginOptions {
  /** How many files of the format to make. */
  count: number;
  /** The same seed gives the same files, and a larger `count` only adds to them. */
  seed: number;
  /** Adds `NAME.json` with each file's value, or `NAME.errors.json` with a near miss's errors. */
  values?: boolean | undefined;
  /** Makes near misses: files that one small change has made invalid. */
  broken?: boolean | undefined;
}

/** A file to write, by a relative path with forward slashes. */
export interface GeneratedFile {
  path: string;
  bytes: Uint8Array;
}

const DIGITS = 4;

/** `0007.toml`, or `0007/fl.toml` for a file that needs its name. */
function pathOf(format: Format, { path }: ValidFile | NearMiss, index: number): string {
  const number = String(index + 1).padStart(DIGITS, '0');
  return path === undefined ? `${number}${format.extensions[0]}` : `${number}/${path}`;
}

function jsonFile(path: string, json: unknown): GeneratedFile {
  return { path, bytes: new TextEncoder().encode(`${JSON.stringify(json, null, 2)}\n`) };
}

function referenceOf(file: ValidFile | NearMiss, path: string): GeneratedFile {
  if (!('errors' in file)) return jsonFile(`${path}.json`, toJson(file.value));
  const brief = ({ code, line, column, message }: Diagnostic) => ({ code, line, column, message });
  return jsonFile(`${path}.errors.json`, file.errors.map(brief));
}

/** A plug-in's generator may be wrong. Its invalid file is then reported, not silently dropped. */
function requireValid(format: Format, { bytes, path }: ValidFile, name: string): void {
  const generator = `The generator of ${format.id}`;
  if (!(bytes instanceof Uint8Array)) throw new UsageError(`${generator} must return files as { bytes, value }.`);
  if (path !== undefined && !staysInside(path))
    throw new UsageError(`${generator} returned the path ${path}, which leads outside the folder.`);
  const error = format.parse(bytes, { path: name }).diagnostics.find(({ severity }) => severity === 'error');
  if (error) throw new RefusalError(`${generator} made an invalid file: ${name} has ${error.code}. ${error.message}`);
}

/**
 * What `fl generate` writes. Rejects with a `UsageError` for a format that cannot be generated.
 *
 * @example
 * ```js
 * import { findFormat } from '@fl/toolkit';
 * import { generateFiles } from '@fl/toolkit/generate';
 *
 * const files = await generateFiles(await findFormat('weapon-def'), { count: 2, seed: 1 });
 * console.log(files.map(({ path }) => path).join(' ')); // → 0001.toml 0002.toml
 * ```
 */
export async function generateFiles(format: Format, options: GenerateOptions): Promise<GeneratedFile[]> {
  const { count, seed, values, broken } = options;
  const valid = await findValidFiles(format, options);
  const source: fc.Arbitrary<ValidFile | NearMiss> = broken ? nearMisses(format, valid) : valid;
  return fc.sample(source, { seed, numRuns: count }).flatMap((file, index) => {
    const path = pathOf(format, file, index);
    requireValid(format, 'original' in file ? file.original : file, path);
    return [{ path, bytes: file.bytes }, ...(values ? [referenceOf(file, path)] : [])];
  });
}
