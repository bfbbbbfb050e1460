import { type Document, EditError, equal, type Format, type Limits } from '@fl/core';
import { type Decoded, textCodec } from '@fl/core/format';
import { limitsWith, SILENT } from '@fl/core/internal';
import { type DetectOptions, detect, findFormat } from '../registry';
import { asItIs, Conflicts, type Decide, type MergedFile } from './conflicts';
import { canMergeByValue, differOnlyInLayout, hasMergedValue, mergeDocuments } from './documents';
import { planLines, withMarkers } from './lines';
import { eachVersion, otherSide, SIDES, type Side, undisputedSide, type Versions } from './versions';

/** One file to merge. */
export interface FileMerge {
  file: string;
  format: Format | undefined;
  limits?: Partial<Limits> | undefined;
  decide?: Decide | undefined;
  /** We changed the file, so it keeps our layout, even if it equals the base after our renames were applied there. */
  hasNewNames?: boolean | undefined;
  /** Versions that have been parsed already, which saves doing it again where their bytes are the ones to merge. */
  parsed?: Versions<Document | undefined> | undefined;
}

type Contents = Versions<Uint8Array | undefined>;

/** All versions of a file are read as the same format, even if one is too broken to detect. */
export async function formatOfVersions(path: string, contents: Contents, options: DetectOptions) {
  if (options.as !== undefined) return findFormat(options.as, options);
  for (const bytes of [contents.base, contents.ours, contents.theirs]) {
    const format = bytes && (await detect(path, bytes, options));
    if (format) return format;
  }
  return undefined;
}

/** A file as text in whatever encoding it has; `undefined` for a binary one. */
export function textOf(bytes: Uint8Array, limits?: Partial<Limits>): Decoded<string> | undefined {
  const context = { path: '', limits: limitsWith(limits), report: SILENT };
  const decoded = textCodec({ encoding: 'utf-8' }).decode(bytes, context);
  return decoded.unreadable || decoded.content.includes('\0') ? undefined : decoded;
}

function textsOf({ format, limits }: FileMerge, contents: Contents): Versions<Decoded<string> | undefined> {
  return eachVersion((version) => {
    const bytes = contents[version];
    return bytes && (format?.isText ?? true) ? textOf(bytes, limits) : undefined;
  });
}

/** What an edit gives, or its reason to refuse. */
function attempt<T>(edit: () => T): T | EditError {
  try {
    return edit();
  } catch (error) {
    if (error instanceof EditError) return error;
    throw error;
  }
}

/** Leaves the choice between the two files to the caller. While it is open, the one that exists is kept. */
export function disputeFile(merge: FileMerge, contents: Contents, reason: string): MergedFile {
  const conflicts = new Conflicts(merge.file, merge.decide);
  const sizes = eachVersion((version) => contents[version] && `${contents[version].length} bytes`);
  const choose = conflicts.chooser(contents.ours ? 'ours' : 'theirs');
  const bytes = contents[choose(merge, () => ({ kind: 'file', path: '', ...sizes, reason }))];
  const { ours, theirs } = textsOf(merge, contents);
  const marked =
    ours && theirs && !conflicts.areSettled && attempt(() => ours.encode(withMarkers(ours.content, theirs.content)));
  return { ...asItIs(bytes, conflicts.all), ...(marked instanceof Uint8Array && { bytes: marked }) };
}

function mergeLines(merge: FileMerge, contents: Versions<Uint8Array>): MergedFile | undefined {
  const { base, ours, theirs } = textsOf(merge, contents);
  if (!base || !ours || !theirs) return undefined;
  const textWith = planLines({ base: base.content, ours: ours.content, theirs: theirs.content });
  const conflicts = new Conflicts(merge.file, merge.decide);
  const text = textWith(conflicts.chooser('ours'));
  const marked = conflicts.areSettled ? text : withMarkers(text, textWith(conflicts.chooser('theirs')));
  // Their lines may need an encoding that they changed the file to.
  const codec = [ours, theirs].find(({ unwritable }) => !unwritable?.(marked));
  const unmarked = codec?.encode(text);
  if (!codec || !unmarked || textOf(unmarked, merge.limits)?.content !== text) return undefined;
  return { bytes: marked === text ? unmarked : codec.encode(marked), unmarked, conflicts: conflicts.all, notes: [] };
}

function mergeByValue(merge: FileMerge, documents: Versions<Document>, contents: Versions<Uint8Array>) {
  const { file, decide, limits } = merge;
  const ontoOurs = attempt(() => mergeDocuments(file, documents, 'ours', decide));
  if (!(ontoOurs instanceof EditError)) return ontoOurs;
  const { ours, theirs } = documents;
  const ontoTheirs =
    ours.encoding !== theirs.encoding && attempt(() => mergeDocuments(file, documents, 'theirs', decide));
  if (ontoTheirs && !(ontoTheirs instanceof EditError)) {
    const note = `the result uses their encoding and layout, because their changes could not be written into our file: ${ontoOurs.message}`;
    return { ...ontoTheirs, notes: [...ontoTheirs.notes, note] };
  }
  const byLine = mergeLines(merge, contents);
  const read = (bytes: Uint8Array): Document => ours.format.parse(bytes, { path: file, limits });
  if (byLine?.bytes && (byLine.conflicts.length > 0 || hasMergedValue(documents, read(byLine.bytes))))
    return { ...byLine, notes: [`merged by line, because it could not be merged by value: ${ontoOurs.message}`] };
  return disputeFile(merge, contents, `The changes could not be written into one file: ${ontoOurs.message}`);
}

/** Whether two versions of a file have the same content, including comments. */
function saySame(merge: FileMerge, before: Uint8Array, after: Uint8Array): boolean {
  const { file: path, format, limits } = merge;
  const lines = (bytes: Uint8Array) => textOf(bytes, limits)?.content.split(/\r\n?|\n/) ?? bytes;
  if (equal(lines(before), lines(after))) return true;
  return !!format && differOnlyInLayout(format.parse(before, { path, limits }), format.parse(after, { path, limits }));
}

/** The side whose file is the result unchanged, if there is one. */
export function trivialSide({ hasNewNames }: Pick<FileMerge, 'hasNewNames'>, contents: Contents): Side | undefined {
  const side = undisputedSide(contents, equal);
  return side === 'theirs' && hasNewNames && contents.theirs ? undefined : side;
}

/** Merges three versions of a file, any of which may be missing. */
export function mergeFile(merge: FileMerge, contents: Contents): MergedFile {
  const { file, format, limits, parsed } = merge;
  const { base, ours, theirs } = contents;
  const side = trivialSide(merge, contents);
  if (side) return asItIs(contents[side]);
  if (!ours || !theirs) {
    const keeper = SIDES.find((each) => contents[each]) ?? 'ours';
    if (base && saySame(merge, base, contents[keeper] ?? base)) return asItIs(undefined);
    return disputeFile(merge, contents, `It is deleted in ${otherSide(keeper)}, and changed in ${keeper}.`);
  }
  if (!base) return saySame(merge, ours, theirs) ? asItIs(ours) : disputeFile(merge, contents, 'Both sides added it.');

  const all = { base, ours, theirs };
  const documents =
    format &&
    eachVersion((version) => {
      const known = parsed?.[version];
      const isSame = known?.format === format && known.bytes() === all[version];
      return isSame ? known : format.parse(all[version], { path: file, limits });
    });
  if (documents && canMergeByValue(documents)) return mergeByValue(merge, documents, all);
  return (
    mergeLines(merge, all) ??
    disputeFile(merge, contents, 'Both sides changed it, and fl cannot merge this file. Choose one version.')
  );
}
