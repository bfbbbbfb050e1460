import { recogniseAcrossCopies } from '../across-copies';
import type { Diagnostic } from '../diagnostics/diagnostic';
import { Findings } from '../diagnostics/findings';
import { type Limits, limitsWith } from '../limits';
import { applyEdits } from '../text/apply-edits';
import type { Encoding } from '../text/encodings';
import { LineTable, type Position } from '../text/lines';
import type { Edit, Span, TextEdit } from '../text/span';
import { startsAsAnotherEncoding } from '../text/text-codec';
import { diff, newValues } from '../value/diff';
import { inheritOrigins, type Origins, type Outline, produce, settle } from '../value/draft';
import { EditError } from '../value/edit-error';
import { type Path, valueAt } from '../value/path';
import { equalButForSamples, holdsSamples } from '../value/sharing';
import { equal, freeze, type Value } from '../value/value';
import type { CachedResults, ComputedResults } from './cached-analysis';
import type { AnyDefinition } from './definition';
import type {
  Document,
  DocumentSymbol,
  EditOptions,
  Format,
  ParseOptions,
  ProjectSymbol,
  SyntaxNode,
} from './document';
import { withLazyRanges } from './lazy-ranges';
import { diagnosticsFrom, spanOf } from './locate';
import { checkIndentation, checkLookalikes } from './lookalikes';
import { checkMergeConflicts } from './merge-conflicts';
import { explainMisdecoding, explainMismatch, findUnwritable, losesUnread, ReadBackError } from './refusal';
import { decimalsAllowed, roundChanged } from './rounding';
import type { Subject, SymbolPlan } from './subject';
import { type Decoded, nothingRead, type Piece, type Reading } from './syntax';
import { nodeAt } from './syntax-node';

interface Parsed {
  decoded: Decoded<string | Uint8Array>;
  reading: Reading;
  isRead: boolean;
  findings: Findings;
}

interface Written {
  edits: readonly Edit[];
  result: ParsedDocument;
}

/** A larger file is read again before every edit, which costs time but keeps no second copy of it. */
const MOST_COPIED_BYTES = 2 ** 16;

/** The one implementation of `Document`. Each stage runs when it is first asked for, and once unless it is released. */
export class ParsedDocument {
  static {
    recogniseAcrossCopies(ParsedDocument, 'ParsedDocument');
  }

  readonly format: Format;
  readonly path: string;
  readonly limits: Limits;
  readonly #definition: AnyDefinition;
  readonly #bytes: Uint8Array;
  #cached: CachedResults = {};
  #restoredDiagnostics: readonly Diagnostic[] | undefined;
  #decoded: Pick<Parsed, 'decoded' | 'findings'> | undefined;
  #parsed: Parsed | undefined;
  #validated: { valid: unknown; findings: Findings } | undefined;
  #diagnostics: readonly Diagnostic[] | undefined;
  #plans: readonly SymbolPlan[] | undefined;
  #symbols: readonly DocumentSymbol[] | undefined;
  #projectSymbols: readonly ProjectSymbol[] | undefined;
  #lines: LineTable | undefined;
  #unreadWords: Set<string> | undefined;
  #unabridged: ParsedDocument | undefined;
  /** Whether code outside this class has had the value, and so could have written to its typed arrays. */
  #isValueExposed = false;
  /** The bytes when they were last read again, and what they said. It saves decoding them before each further edit. */
  #lastReread: { bytes: Uint8Array; value: Value } | undefined;

  constructor(format: Format, definition: AnyDefinition, input: Uint8Array | string, options: ParseOptions) {
    if (typeof input !== 'string' && !ArrayBuffer.isView(input))
      throw new TypeError('parse takes a Uint8Array or a string.');
    this.format = format;
    this.path = options.path ?? '';
    this.limits = limitsWith(options.limits);
    this.#definition = definition;
    this.#bytes = typeof input === 'string' ? definition.syntax.codec.toBytes(input) : input;
  }

  static of(document: unknown): ParsedDocument {
    if (document instanceof ParsedDocument) return document;
    throw new TypeError('Expected a document, as parse returns it.');
  }

  typed(): Document {
    return this as Document;
  }

  /** A plain view, because a Node buffer's `slice` does not copy. */
  #plainBytes(): Uint8Array {
    return new Uint8Array(this.#bytes.buffer, this.#bytes.byteOffset, this.#bytes.byteLength);
  }

  #decode(): Pick<Parsed, 'decoded' | 'findings'> {
    if (this.#decoded) return this.#decoded;
    const findings = new Findings(this.limits.diagnostics);
    const context = { path: this.path, limits: this.limits, report: findings.reporter() };
    this.#decoded = { decoded: this.#definition.syntax.codec.decode(this.#plainBytes(), context), findings };
    return this.#decoded;
  }

  #parse(): Parsed {
    if (this.#parsed) return this.#parsed;
    const { syntax } = this.#definition;
    const { decoded, findings } = this.#decode();
    const context = { path: this.path, limits: this.limits, report: findings.reporter() };
    if (typeof decoded.content === 'string') checkMergeConflicts(decoded.content, context.report);
    const reading = decoded.unreadable ? undefined : syntax.read(decoded.content, context);
    this.#parsed = { decoded, findings, reading: reading ?? nothingRead(decoded.content.length), isRead: !!reading };
    return this.#parsed;
  }

  #validate(): { valid: unknown; findings: Findings } {
    if (this.#validated) return this.#validated;
    const { schema } = this.#definition;
    const findings = this.#parse().findings.fork();
    // If no entry could be read, as in a file of another syntax, a list of missing keys would hide the cause.
    const isUnreadable = findings.counts.error > 0 && this.unread.length > 0 && equal(this.reading.value, {});
    const has = (path: Path): boolean => isUnreadable || this.#has(path);
    const valid = this.#parse().isRead && schema?.judge(this.reading.value, findings.reporter(), has);
    this.#validated = { valid: schema ? valid || {} : undefined, findings };
    return this.#validated;
  }

  #has(path: Path): boolean {
    if (valueAt(this.reading.value, path) !== undefined) return true;
    this.#unreadWords ??= new Set(
      this.unread.flatMap(({ start, end }) =>
        this.text
          .slice(start, end)
          .toLowerCase()
          .split(/[^\w-]+/),
      ),
    );
    return this.#unreadWords.has(String(path.at(-1)).toLowerCase());
  }

  get decoded(): Parsed['decoded'] {
    return this.#decode().decoded;
  }

  get reading(): Reading {
    return this.#parse().reading;
  }

  get subject(): Subject<unknown> {
    this.#isValueExposed = true;
    const validValue = () => (this.#definition.schema ? this.#validate().valid : this.reading.value);
    return {
      document: this.typed(),
      reading: this.#parse().isRead ? this.reading : undefined,
      limits: this.limits,
      has: (path) => this.#has(path),
      get value() {
        return validValue();
      },
    };
  }

  /** The results that have been computed or adopted so far. */
  get results(): { cached: CachedResults; computed: ComputedResults } {
    const computed = {
      diagnostics: this.#diagnostics,
      symbols: this.#plans,
      unread: this.#parsed?.reading.unread,
      isMisread: this.#parsed && this.isMisread,
    };
    return { cached: this.#cached, computed };
  }

  adopt(results: CachedResults): void {
    this.#cached = { ...this.#cached, ...results };
  }

  /** Frees the text and its parse, and keeps the results. The file is parsed again if something needs more. */
  release(): void {
    if (!this.#parsed) return;
    this.adopt({ unread: this.unread, isMisread: this.isMisread });
    this.#decoded = undefined;
    this.#parsed = undefined;
    this.#validated = undefined;
    this.#lines = undefined;
  }

  get symbols(): readonly DocumentSymbol[] {
    if (this.#cached.symbols) return this.projectSymbols;
    this.#symbols ??= this.#planSymbols().map((plan) => Object.assign({}, plan, { range: this.#rangeOf(plan) }));
    return this.#symbols;
  }

  /** The symbols with their file. Each is located when its `range` is read, which a check does for very few. */
  get projectSymbols(): readonly ProjectSymbol[] {
    this.#projectSymbols ??= withLazyRanges(this.#cached.symbols ?? this.#planSymbols(), this.path, (index) =>
      this.#rangeOf(this.#planSymbols()[index] as SymbolPlan),
    );
    return this.#projectSymbols;
  }

  #planSymbols(): readonly SymbolPlan[] {
    if (this.#plans) return this.#plans;
    const { schema, symbols } = this.#definition;
    const { subject } = this;
    const inSchema = schema?.symbols(subject.value, this.path) ?? [];
    this.#plans = [...inSchema, ...((subject.reading && symbols?.(subject)) ?? [])];
    return this.#plans;
  }

  #rangeOf(plan: SymbolPlan): Span {
    return plan.range ?? spanOf(this, plan, true);
  }

  get content(): string | Uint8Array {
    return this.decoded.content;
  }

  get text(): string {
    return this.format.isText ? (this.content as string) : '';
  }

  get isProse(): boolean {
    return this.#definition.syntax.isProse ?? false;
  }

  get encoding(): Encoding | undefined {
    return this.decoded.encoding;
  }

  get value(): Value {
    this.#isValueExposed = true;
    return freeze(this.reading.value);
  }

  get unread(): readonly Span[] {
    return this.#cached.unread ?? this.reading.unread;
  }

  get diagnostics(): readonly Diagnostic[] {
    this.#restoredDiagnostics ??= this.#cached.restoreDiagnostics?.(() => this.#findDiagnostics());
    return this.#restoredDiagnostics ?? this.#findDiagnostics();
  }

  #findDiagnostics(): readonly Diagnostic[] {
    if (this.isMisread) this.#diagnostics ??= diagnosticsFrom(this, this.#parse().findings.onlyCauses());
    if (this.#diagnostics) return this.#diagnostics;
    const findings = this.#validate().findings.fork();
    if (this.#parse().isRead) this.#definition.check?.(this.subject, findings.reporter());
    if (this.format.isText && findings.counts.error > 0) checkIndentation(this.text, findings.reporter());
    if (this.format.isText) checkLookalikes(this.text, this.reading, this.isProse, findings.reporter());
    const isEmpty = this.#bytes.length === 0 && findings.counts.error > 0;
    this.#diagnostics = diagnosticsFrom(this, isEmpty ? this.#emptyFileFindings() : findings);
    return this.#diagnostics;
  }

  /** Whether one cause, such as an unfinished merge, is reported in place of all other problems. */
  get isMisread(): boolean {
    return this.#unabridged !== this && (this.#cached.isMisread ?? this.#parse().findings.causes.length > 0);
  }

  /** The same file with no problem hidden or left out for the limit, to find out whether an edit adds one. */
  unabridged(): ParsedDocument {
    if (this.#unabridged) return this.#unabridged;
    const limits = { ...this.limits, diagnostics: Number.POSITIVE_INFINITY };
    const whole = new ParsedDocument(this.format, this.#definition, this.#bytes, { path: this.path, limits });
    whole.#unabridged = whole;
    this.#unabridged = whole;
    return whole;
  }

  /** One error, instead of a list of every key that is missing from an empty file. */
  #emptyFileFindings(): Findings {
    const findings = new Findings(1);
    findings.reporter().error('file/empty', { start: 0, end: 0 }, 'The file is empty, so the game cannot load it.', {
      hint: 'Restore it from a copy, or delete it.',
    });
    return findings;
  }

  get ok(): boolean {
    return this.diagnostics.every(({ severity }) => severity !== 'error');
  }

  bytes(): Uint8Array {
    return this.#bytes;
  }

  node(path: Path): SyntaxNode | undefined {
    return nodeAt(this.reading, this.text, path);
  }

  pieces(): Iterable<Piece> {
    return this.reading.pieces();
  }

  position(offset: number): Position {
    this.#lines ??= new LineTable(this.text);
    return this.#lines.position(offset);
  }

  edit(recipe: (draft: never) => void, options?: EditOptions): ParsedDocument {
    return this.editOutlined(undefined, recipe, options);
  }

  editOutlined(outline: Outline | undefined, recipe: (draft: never) => void, options?: EditOptions): ParsedDocument {
    const { value, origins } = produce(freeze(this.reading.value), recipe, outline);
    return this.#rewrite(this.#rounded(value, options, origins), origins).result;
  }

  planRecipe(recipe: (draft: never) => void): readonly Edit[] {
    const { value, origins } = produce(freeze(this.reading.value), recipe);
    return this.#rewrite(value, origins).edits;
  }

  update(value: unknown, options?: EditOptions): ParsedDocument {
    return this.#rewrite(this.#rounded(settle(value), options)).result;
  }

  changes(value: unknown, options?: EditOptions): readonly Edit[] {
    return this.#rewrite(this.#rounded(settle(value), options)).edits;
  }

  apply(edits: readonly Edit[]): ParsedDocument {
    if (edits.length === 0) return this;
    if (this.content.length === 0 && this.decoded.unreadable) throw new EditError([], 'the file was not read.');
    return this.#from(this.decoded.encode(applyEdits(this.content, edits)));
  }

  #from(bytes: Uint8Array): ParsedDocument {
    return new ParsedDocument(this.format, this.#definition, bytes, { path: this.path, limits: this.limits });
  }

  /**
   * This document, or an equivalent whose value and bytes agree if the caller has written to its typed arrays. Reading
   * shares those and the input without a copy or a checksum, so that only writing pays for finding out.
   */
  #intact(): ParsedDocument {
    const last = this.#lastReread;
    if (last && equal(last.bytes, this.#plainBytes()) && equal(last.value, this.reading.value)) return this;
    const again = this.#from(this.#bytes);
    if (equal(again.reading.value, this.reading.value)) {
      if (this.#bytes.length <= MOST_COPIED_BYTES)
        this.#lastReread = { bytes: this.#plainBytes().slice(), value: again.reading.value };
      return this;
    }
    if (this.format.isText) return this.#from(this.decoded.encode(this.content));
    if (equalButForSamples(again.reading.value, this.reading.value)) return again;
    throw new EditError(
      [],
      'its bytes were changed after it was parsed. Copy the bytes before you change or reuse them.',
    );
  }

  /** Whether the bytes are still those that the text came from, which is quicker to find out than what they say. */
  #hasItsText(): boolean {
    if (!this.format.isText) return false;
    const context = { path: this.path, limits: this.limits, report: new Findings(0).reporter() };
    return this.#definition.syntax.codec.decode(this.#plainBytes(), context).content === this.content;
  }

  #rounded(target: Value, options: EditOptions | undefined, origins?: Origins): Value {
    const decimals = decimalsAllowed(options);
    if (decimals === undefined) return target;
    const change = diff(this.reading.value, target, { idKeys: this.#definition.idKeys, origins });
    if (!change) return target;
    const rounded = roundChanged(change, this.format.schema, decimals);
    if (origins) inheritOrigins(target, rounded, origins);
    return rounded;
  }

  #rewrite(target: Value, origins?: Origins): Written {
    if (this.#isValueExposed && holdsSamples(this.reading.value)) return this.#intact().#write(target, origins);
    const written = this.#write(target, origins);
    if (written.result !== this || this.#hasItsText()) return written;
    return { edits: [], result: this.#intact() };
  }

  /** Writes a value, then reads the new bytes from scratch and refuses unless they say exactly that. */
  #write(target: Value, origins?: Origins): Written {
    const { syntax, idKeys } = this.#definition;
    // The empty value of a file that could not be read is not one for the syntax to fill in.
    const isAsGiven = target === this.reading.value || !this.#parse().isRead;
    const wanted = isAsGiven ? target : (syntax.normalize?.(target, this.reading.value) ?? target);
    if (origins) inheritOrigins(target, wanted, origins);
    const change = diff(this.reading.value, wanted, { idKeys, origins });
    if (!change) return { edits: [], result: this };
    const unwritable = findUnwritable(newValues(change), this.decoded);
    if (unwritable) throw unwritable;

    const edits = this.reading.write(change);
    if (this.format.isText && losesUnread(this.text, edits as readonly TextEdit[], this.reading))
      throw new EditError(change.path, 'the change affects text that could not be parsed. Fix that text first.');
    const result = this.apply(edits);
    const reread = result.reading.value;
    const mismatch = equal(wanted, reread) ? undefined : diff(wanted, reread, { idKeys });
    if (mismatch && this.format.isText && (result.decoded.unreadable || result.text !== applyEdits(this.text, edits)))
      throw explainMisdecoding(mismatch.path);
    if (mismatch) throw explainMismatch(mismatch);
    // Files that were joined have a mark in the middle, which must not come to the front.
    if (this.format.isText && startsAsAnotherEncoding(this.#bytes, result.bytes()))
      throw explainMisdecoding(change.path);

    const [firstNew] = newValues(change);
    const path = firstNew?.[0] ?? change.path;
    if (result.unread.length > this.unread.length)
      throw new ReadBackError(path, 'part of the edited file could not be read back.');
    const disagreement =
      this.#parse().findings.counts.error === 0 && syntax.secondOpinion?.(result.content, wanted, this.content);
    if (disagreement) throw new ReadBackError(path, disagreement);
    return { edits, result };
  }
}
