import { byId, fill, h, icon, placeholder } from '../dom';
import { nameOf } from '../paths';
import type { FileView, Overview } from '../protocol';
import { counted, inWords, SEVERITIES, sum } from '../tally';

const ENCODINGS = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
  'windows-1252': 'Windows-1252',
};

/** Fills in what the page says about everything that is open. */
export function showOverview(overview: Overview): void {
  const { name, isFolder, title, total, changed, paths, unrecognised, fixable, silenced, base } = overview;
  document.title = `${changed.size > 0 ? '• ' : ''}${name} · fl playground`;
  byId('source-name').textContent = name;
  byId('source-kind').textContent = [title !== 'folder' && title, base && `over ${base}`].filter(Boolean).join(', ');
  byId('silenced').textContent = silenced > 0 ? `${silenced.toLocaleString('en')} silenced` : '';
  byId('fix-all').hidden = fixable === 0;
  byId('count-fixable').textContent = fixable.toLocaleString('en');
  byId('download').title = `Download ${name}${isFolder ? '.zip' : ''} with your changes (Ctrl+S)`;
  byId('save-folder').hidden = !overview.isOnDisk || !('showDirectoryPicker' in globalThis);
  byId('remove-base').hidden = base === undefined;
  byId('download-changes').hidden = !isFolder;
  byId('file-count').textContent = [
    counted(paths.length, 'file'),
    ...(unrecognised.size > 0 ? [`${unrecognised.size.toLocaleString('en')} not checked`] : []),
  ].join(', ');
  const worst = SEVERITIES.find((severity) => total[severity] > 0);
  const verdict = inWords(total) || (paths.length > unrecognised.size ? 'No problems' : 'Nothing recognised');
  // It is a live region, so writing the same words again would have them read out again.
  if (byId('verdict').textContent !== verdict)
    fill(byId('verdict'), icon(worst ?? (paths.length > unrecognised.size ? 'check' : 'info')), h('span', {}, verdict));
  const problemCount = sum(total) > 0 ? sum(total).toLocaleString('en') : '';
  byId('count-all').textContent = problemCount;
  byId('count-narrow').textContent = problemCount;
  for (const [id, verb] of [
    ['undo', 'Undo'],
    ['redo', 'Redo'],
  ] as const) {
    const step = overview[id];
    byId(id).ariaDisabled = String(step === undefined);
    byId(id).title = step === undefined ? `Nothing to ${id}` : `${verb}: ${step}`;
  }
  byId('count-changes').textContent = changed.size > 0 ? String(changed.size) : '';
}

function inPlaceOfText({ format, isWritable, readError }: FileView): HTMLElement {
  if (readError) return placeholder('error', 'This file cannot be read', readError);
  if (!format)
    return placeholder(
      'file',
      'Not checked',
      'fl does not recognise the format of this file. It is included unchanged in your download.',
    );
  const detail = isWritable
    ? 'You can edit its values in the JSON tab of the inspector.'
    : 'The inspector shows what is in it. It cannot be changed here.';
  return placeholder('file', 'Not a text file', detail);
}

/** Fills in what the page says about the file that is shown. */
export function showFileHeading(file: FileView): void {
  const { path, format, text, encoding, hasByteOrderMark } = file;
  const name = nameOf(path);
  fill(byId('file-name'), h('span', {}, path.slice(0, -name.length)), h('strong', {}, name));
  byId('file-name').title = path;
  byId('file-format').textContent = format ?? 'not checked';
  byId('encoding').textContent = encoding
    ? `${ENCODINGS[encoding]}${hasByteOrderMark ? ' with BOM' : ''}`
    : 'Read-only';
  byId('editor').hidden = text === undefined;
  byId('editor-status').hidden = text === undefined;
  byId('workbench').classList.toggle('binary', text === undefined);
  byId('workbench').classList.toggle('opaque', text === undefined && !format);
  fill(byId('no-text'), text === undefined && inPlaceOfText(file));
}
