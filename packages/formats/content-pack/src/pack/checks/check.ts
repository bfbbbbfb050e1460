import type { Diagnostic, Document, Format, ProjectView } from '@fl/core';
import { diagnose, type Reporter, type Subject, subjectOf } from '@fl/core/format';
import type { Code } from '../../codes';
import { isOf } from '../lookup';

/** A check of one file that also looks at other files. It runs for every file. */
export type FileCheck = (document: Document, view: ProjectView) => readonly Diagnostic[];

/** A check of the pack as a whole. */
export type PackCheck = (view: ProjectView) => readonly Diagnostic[];

/** Rules for the files of one format. */
export type Rules<V> = (subject: Subject<V>, view: ProjectView, report: Reporter<Code, V>) => void;

export function checkOf<V>(format: Format<V>, rules: Rules<V>): FileCheck {
  return (document, view) =>
    isOf(format, document) ? diagnose<V, Code>(document, (report) => rules(subjectOf<V>(document), view, report)) : [];
}
