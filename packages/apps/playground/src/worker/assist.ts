// The offsets here are those of a file's text with its own line endings.
import type { Document, Span } from '@fl/core';
import { planRename, RefusalError } from '@fl/toolkit';
import { type Completion, completionsAt, definitionsOf, type Hover, hoverAt, symbolAt } from '@fl/toolkit/editor';
import { changeSetOf, notesOf, otherTextsOf } from '@fl/toolkit/internal/refactor';
import type { Outcome, Refusal } from '../protocol';
import { counted } from '../tally';
import { requireFree } from './files';
import type { Session } from './session';

const OVERRIDE = 'Rename anyway';

/** A place in a file as the editor had it when the user asked. They may have typed more since. */
export interface Question {
  path: string;
  text: string;
  offset: number;
}

async function documentFor({ work }: Session, { path, text }: Question): Promise<Document | undefined> {
  const document = await work.document(path);
  if (!document?.format.isText) return undefined;
  return document.text === text ? document : document.apply([{ start: 0, end: document.text.length, text }]);
}

async function requireName(session: Session, question: Question) {
  const document = await documentFor(session, question);
  const symbol = document && symbolAt(document, question.offset);
  const mounted = session.workspace.projectOf(question.path);
  if (!symbol || !mounted) throw new Error('There is no id or asset name at the cursor.');
  return { symbol, mounted };
}

export async function completions(session: Session, question: Question): Promise<Completion[]> {
  const document = await documentFor(session, question);
  return document ? completionsAt(document, question.offset, session.workspace.projectOf(question.path)?.project) : [];
}

export async function hover(session: Session, question: Question): Promise<(Hover & { isName: boolean }) | undefined> {
  const { path, offset } = question;
  const document = await documentFor(session, question);
  const found = document && hoverAt(document, offset, session.workspace.projectOf(path)?.project);
  return found && { ...found, isName: symbolAt(document, offset) !== undefined };
}

/** Where the name at a place is defined. From one of several definitions, the next. */
export async function definition(session: Session, question: Question): Promise<{ path: string; span?: Span }> {
  const { symbol, mounted } = await requireName(session, question);
  const { prefix, project } = mounted;
  const all = definitionsOf(project, symbol);
  const own = all.filter(({ file }) => project.view.layerOf(file) === 0);
  const here = own.findIndex(
    ({ file, range }) => prefix + file === question.path && range.start === symbol.range.start,
  );
  const next = own[here + 1] ?? own[0];
  if (next) return { path: prefix + next.file, ...(!next.fromPath && { span: next.range }) };
  const name = `${symbol.kind} "${symbol.name}"`;
  if (all[0])
    throw new Error(
      `The ${name} is defined in ${all[0].file} in the base. This page does not show the files of a base.`,
    );
  throw new Error(`The ${name} is not defined in any open file.`);
}

export async function nameAt(session: Session, question: Question): Promise<{ kind: string; name: string }> {
  const { kind, name } = (await requireName(session, question)).symbol;
  return { kind, name };
}

function refusalOf({ message, diagnostics: [first] }: RefusalError): Refusal {
  const reason = message.replace('--force', `"${OVERRIDE}"`);
  return {
    reason: first ? `${reason} ${first.file}: ${first.message}` : reason,
    override: reason === message ? undefined : OVERRIDE,
  };
}

/** Renames the name at a place in every file, as one step to undo. `notes` are what is left to the user. */
export async function rename(
  session: Session,
  question: Question,
  to: string,
  force: boolean,
): Promise<(Outcome & { notes: string[] }) | Refusal> {
  const { symbol, mounted } = await requireName(session, question);
  if (to === '') return { reason: 'Type a name.' };
  try {
    const plan = planRename(mounted.project, symbol, to, { force, otherTexts: await otherTextsOf(mounted) });
    const changes = changeSetOf(mounted, plan);
    const { writes, moves = [] } = changes;
    const leaving = moves.map(({ from }) => from);
    const arriving = moves.map((move) => move.to);
    requireFree(session.work, arriving, leaving);
    const files = counted(new Set([...writes.map(({ path }) => path), ...leaving]).size, 'file');
    const outcome = await session.change(`Renamed ${symbol.name} to ${to} in ${files}`, changes);
    return { ...outcome, shows: moves.find(({ from }) => from === question.path)?.to, notes: notesOf(plan) };
  } catch (error) {
    if (error instanceof RefusalError) return refusalOf(error);
    throw error;
  }
}
