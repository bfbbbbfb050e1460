import { candidate } from '../document/candidate';
import type { Document, ParseOptions, ProjectSymbol } from '../document/document';
import { ParsedDocument } from '../document/parsed-document';
import { addToGroup } from '../groups';
import type { Game } from './game';

/** Even a tiny file's parse takes some ten kilobytes. */
const MOST_KEPT = 5000;
/** A larger file is likely to be a table that many others consult. */
const SMALL_BYTES = 2 ** 16;

/** The key under which symbols are grouped, and under which a check is noted to depend on them. */
export function groupKey(role: ProjectSymbol['role'], kind: string): string {
  return `${role} ${kind}`;
}

/** One file of one layer. It never changes, so projects made by `with` share it and its results. */
export class ProjectFile {
  readonly path: string;
  readonly layer: number;
  readonly bytes: Uint8Array | undefined;
  readonly document: Document | undefined;
  /** Why it could not be read. */
  readonly failure: string | undefined;
  readonly #game: Game;
  #symbols: Map<string, ProjectSymbol[]> | undefined;
  #releasesParse = false;

  constructor(
    game: Game,
    path: string,
    layer: number,
    read: { bytes?: Uint8Array | undefined; failure?: string; document?: Document },
    options: ParseOptions,
  ) {
    this.#game = game;
    this.path = path;
    this.layer = layer;
    this.bytes = read.bytes;
    this.failure = read.failure;
    const format = read.bytes && game.claims(path) ? game.formatOf(candidate(path, read.bytes)) : undefined;
    this.document = read.document ?? (read.bytes && format?.parse(read.bytes, { path, limits: options.limits }));
  }

  get formatId(): string | undefined {
    return this.document?.format.id;
  }

  /** Whether it defines names, and has text that could not be parsed. */
  get isPartlyRead(): boolean {
    return this.document?.format.symbols !== undefined && this.document.unread.length > 0;
  }

  /** By `groupKey`. */
  get symbols(): ReadonlyMap<string, readonly ProjectSymbol[]> {
    if (this.#symbols) return this.#symbols;
    const groups = new Map<string, ProjectSymbol[]>();
    const add = (symbol: ProjectSymbol): void => addToGroup(groups, groupKey(symbol.role, symbol.kind), symbol);
    const file = this.path;
    for (const name of this.#game.namesOf?.(file) ?? []) {
      add({ ...name, role: 'definition', file, fromPath: true, path: [], range: { start: 0, end: 0 } });
    }
    if (this.document?.format.symbols)
      for (const symbol of ParsedDocument.of(this.document).projectSymbols) add(symbol);
    this.#symbols = groups;
    this.release();
    return groups;
  }

  /** Called after each pass over the file. */
  release(): void {
    if (this.#releasesParse) ParsedDocument.of(this.document).release();
  }

  /** In a project of very many small text files, parses each file again for each pass instead of keeping every parse. */
  static limitMemory(files: readonly ProjectFile[]): void {
    const small = files.filter(({ document, bytes = [] }) => document?.format.isText && bytes.length <= SMALL_BYTES);
    if (small.length > MOST_KEPT) for (const file of small) file.#releasesParse = true;
  }
}
