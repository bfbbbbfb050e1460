import { type Diagnostic, type Document, type ProjectView, valueAt } from '@fl/core';
import { diagnose, fileDiagnostic, type Reporter, show } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import type { Code } from '../../codes';
import { isContent } from '../layout';
import type { FileCheck, PackCheck } from './check';

const REUSE = 'REUSE.toml';
const LICENCE_KEY = 'SPDX-License-Identifier';
const COPYRIGHT_KEY = 'SPDX-FileCopyrightText';
/** The licences that the game's validator accepts by default. */
const USUAL_LICENCES = ['CC0-1.0', 'CC-BY-4.0'];
/** fl-base-pack also has these, for its tools and its terrain. */
const ACCEPTED_LICENCES = [...USUAL_LICENCES, 'MIT', 'LicenseRef-Copernicus-DEM'];
const CHOOSE_USUAL = `Use ${USUAL_LICENCES.join(' or ')}. To keep another licence, turn this code off in fl.toml.`;

const SIDECAR = /\.license$/i;
const TEXT_FILE = /\.(toml|ya?ml|lua|md|txt|py|sh|json|csv)$/i;
/** A line that is nothing but the tag, perhaps in a comment. A sentence or a string that mentions it is none. */
const LICENCE_LINE = new RegExp(`^[^\\w\\n"'\`]{0,12}${LICENCE_KEY}:([^\\r\\n]{1,200})`, 'm');

/** A file that names its licence. */
interface Declaration {
  path: string;
  licence: string | undefined;
  text: string;
}

/** The files that may declare a licence. Like the game's validator, fl only checks packs that have a REUSE.toml. */
export function licensedFiles(view: ProjectView): string[] {
  if (view.layerOf(REUSE) !== 0) return [];
  const mayDeclare = (path: string) => path !== REUSE && (SIDECAR.test(path) || TEXT_FILE.test(path));
  return view.paths().filter((path) => mayDeclare(path) && isContent(path) && view.layerOf(path) === 0);
}

function declarationIn(path: string, view: ProjectView): Declaration[] {
  const bytes = view.bytes(path);
  if (!bytes) return [];
  const text = new TextDecoder().decode(bytes);
  const licence = LICENCE_LINE.exec(text)?.[1]
    ?.replace(/-->|\*\/|\]\]/, '')
    .trim();
  return [{ path, licence: licence || undefined, text }];
}

function unusual(licence: string): string {
  return `The game's validator does not accept the licence ${show(licence)} by default.`;
}

function checkAnnotations(document: Document, report: Reporter<Code>): void {
  const found = valueAt(document.value, ['annotations']);
  const annotations: unknown[] = Array.isArray(found) ? found : [];
  const forAll = [...annotations.keys()].filter((index) =>
    [valueAt(annotations[index], ['path'])].flat().includes('**'),
  );
  const hint = `Add an [[annotations]] table with path = "**", ${COPYRIGHT_KEY} and ${LICENCE_KEY}.`;
  if (annotations.length === 0) {
    const message = `${REUSE} declares no licence, so the game's validator rejects it.`;
    report.info('pack/no-licence-file', { start: 0, end: 0 }, message, { hint });
  } else if (forAll.length === 0) {
    const message = 'No annotation has the path "**", so the game\'s validator finds no licence for the whole pack.';
    report.warning('licence/incomplete', ['annotations', 0, 'path'], message, { hint });
  }
  for (const index of forAll) {
    const path = ['annotations', index, LICENCE_KEY];
    const licence = valueAt(document.value, path);
    if (typeof licence !== 'string') {
      const message =
        "The annotation for the whole pack does not have a single licence, so the game's validator rejects it.";
      report.warning('licence/incomplete', path, message, {
        hint: `Write ${LICENCE_KEY} = "CC-BY-4.0", or another licence.`,
      });
    } else if (!ACCEPTED_LICENCES.includes(licence)) {
      report.warning('licence/unusual', path, unusual(licence), { hint: CHOOSE_USUAL });
    }
  }
}

export const checkReuseFile: FileCheck = (document) =>
  document.path === REUSE && document.ok
    ? diagnose<unknown, Code>(document, (report) => checkAnnotations(document, report))
    : [];

function checkSidecar({ path, licence, text }: Declaration): Diagnostic[] {
  const lacking = [...(text.includes(`${COPYRIGHT_KEY}:`) ? [] : [COPYRIGHT_KEY]), ...(licence ? [] : [LICENCE_KEY])];
  if (lacking.length === 0) return [];
  const message = `This file has no ${lacking.join(' or ')} line, so the game's validator rejects it.`;
  const hint = `Write two lines: "${COPYRIGHT_KEY}: NAME" and "${LICENCE_KEY}: CC-BY-4.0", or another licence.`;
  return [fileDiagnostic(path, { code: 'licence/incomplete', severity: 'warning', message, hint })];
}

/** Reports a problem with a licence only once, in the first file that uses the licence. */
function reportOnce(
  [first, ...others]: readonly Declaration[],
  { code, message, hint }: { code: Code; message: string; hint: string },
  view: ProjectView,
): Diagnostic[] {
  if (!first) return [];
  const whole = others.length > 0 ? `${message} ${others.length + 1} files use this licence.` : message;
  const document = view.document(first.path);
  const start = document?.text.indexOf(`${LICENCE_KEY}:`) ?? -1;
  if (!document || start < 0) return [fileDiagnostic(first.path, { code, severity: 'warning', message: whole, hint })];
  const tag = { start, end: start + LICENCE_KEY.length };
  return diagnose<unknown, Code>(document, (report) => report.warning(code, tag, whole, { hint }));
}

function checkLicence(licence: string, files: readonly Declaration[], view: ProjectView): Diagnostic[] {
  if (!ACCEPTED_LICENCES.includes(licence))
    return reportOnce(files, { code: 'licence/unusual', message: unusual(licence), hint: CHOOSE_USUAL }, view);
  const copy = `LICENSES/${licence}.txt`;
  if (view.layerOf(copy) === 0) return [];
  const message = `${copy} does not exist. The game's validator needs the text of every licence that a .license file uses.`;
  const sidecars = files.filter(({ path }) => SIDECAR.test(path));
  return reportOnce(
    sidecars,
    { code: 'licence/missing-text', message, hint: `Add the full text of the licence as ${copy}.` },
    view,
  );
}

export const checkLicences: PackCheck = (view) => {
  const declarations = licensedFiles(view).flatMap((path) => declarationIn(path, view));
  const byLicence = groupBy(declarations, ({ licence = '' }) => licence);
  return [
    ...declarations.filter(({ path }) => SIDECAR.test(path)).flatMap(checkSidecar),
    ...[...byLicence].flatMap(([licence, files]) => (licence ? checkLicence(licence, files, view) : [])),
  ];
};
