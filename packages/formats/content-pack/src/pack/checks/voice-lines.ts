import type { Diagnostic, ProjectView } from '@fl/core';
import { fileDiagnostic, foldCase, nearest } from '@fl/core/format';
import { ogg } from '../../audio/format';
import { isSilentVorbis } from '../../audio/pages';
import { RADIO_FOLDER, VOICE_LINES } from '../../audio/voice-lines';
import { assetAt } from '../layout';
import { stackOf } from '../stack';
import { checkOf, type PackCheck } from './check';

const LONGEST_SECONDS = 6;
const USUAL_RATE = 22_050;
const MOST_LISTED = 8;
const ASSET_PREFIX = 'radio/';

/** The name of a sound in the radio folder, from there. */
function lineAt(path: string): string | undefined {
  const asset = assetAt(foldCase(path));
  return asset?.kind === 'audio' && asset.name.startsWith(ASSET_PREFIX)
    ? asset.name.slice(ASSET_PREFIX.length)
    : undefined;
}

export const checkVoiceLine = checkOf(ogg, ({ document, value }, _view, report) => {
  if (!document.ok || !VOICE_LINES.includes(lineAt(document.path) ?? '')) return;
  const { codec, channels, sampleRate, seconds = 0 } = value;
  if (codec === 'vorbis' && isSilentVorbis(document.bytes())) {
    report.warning(
      'audio/silent-voice-line',
      ['samples'],
      'The voice line is completely silent, so players hear nothing.',
      {
        hint: 'Record or export it again.',
      },
    );
  }
  if (seconds > LONGEST_SECONDS) {
    const message = `The voice line lasts ${seconds.toFixed(1)} s, but fl-base-pack limits radio calls to ${LONGEST_SECONDS} s.`;
    report.warning('audio/long-voice-line', ['seconds'], message, {
      hint: 'Shorten it, and remove any silence at the start and end.',
    });
  }
  if (codec !== 'vorbis' || channels !== 1 || sampleRate !== USUAL_RATE) {
    const message = `The voice line is ${channels === 1 ? 'mono' : 'stereo'} ${codec} at ${sampleRate} Hz, but fl-base-pack uses mono vorbis at ${USUAL_RATE} Hz. The game does not need a fixed rate.`;
    report.info('audio/voice-line-format', ['sampleRate'], message, {
      hint: `To match fl-base-pack, encode it as mono Vorbis at ${USUAL_RATE} Hz.`,
    });
  }
});

function missingLines(missing: readonly string[], view: ProjectView): Diagnostic[] {
  if (missing.length === 0 || view.memo(stackOf).unloaded.length > 0) return [];
  const more = missing.length > MOST_LISTED ? `, and ${missing.length - MOST_LISTED} more` : '';
  const problem = fileDiagnostic(RADIO_FOLDER, {
    code: 'audio/missing-voice-lines',
    severity: 'warning',
    message: `${missing.length} of the ${VOICE_LINES.length} voice lines ${missing.length === 1 ? 'is' : 'are'} missing, so players only get a subtitle for: ${missing.slice(0, MOST_LISTED).join(', ')}${more}.`,
    hint: `Add each one as ${RADIO_FOLDER}/NAME.ogg, or add the pack that has them with --base.`,
  });
  return [problem];
}

/** Checks the names of a pack's voice lines. A pack that has none is not required to have any. */
export const checkVoiceLines: PackCheck = (view) => {
  const own = view.paths().flatMap((path) => {
    const line = lineAt(path);
    const isMusic = line && view.references('audio', ASSET_PREFIX + line).length > 0 && !VOICE_LINES.includes(line);
    return line && !isMusic && view.layerOf(path) === 0 ? [{ path, line }] : [];
  });
  if (own.length === 0) return [];
  const missing = new Set(VOICE_LINES.filter((line) => !view.isDefined('audio', ASSET_PREFIX + line)));
  const strays = own.filter(({ line }) => !VOICE_LINES.includes(line));
  const unknown = strays.map(({ path, line }) => {
    const meant = nearest(line, [...missing]) ?? nearest(line, VOICE_LINES);
    // A misspelt name is one problem, so the intended line is not also reported as missing.
    if (meant) missing.delete(meant);
    return fileDiagnostic(path, {
      code: 'audio/unknown-voice-line',
      severity: 'warning',
      message: 'The game has no voice line with this name, so it never plays this file.',
      hint: meant
        ? `Did you mean ${meant}.ogg?`
        : 'Rename it to a known voice line. Run fl explain audio/unknown-voice-line to list the names.',
    });
  });
  return [...unknown, ...missingLines([...missing], view)];
};
