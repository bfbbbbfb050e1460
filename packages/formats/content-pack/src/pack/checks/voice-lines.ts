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
    report.warning('audio/silent-voice-line', ['samples'], 'The voice line holds nothing but silence.', {
      hint: 'Record or export it again.',
    });
  }
  if (seconds > LONGEST_SECONDS) {
    const message = `The voice line lasts ${seconds.toFixed(1)} s, and fl-base-pack allows a radio call ${LONGEST_SECONDS} s.`;
    report.warning('audio/long-voice-line', ['seconds'], message, { hint: 'Trim it, and any silence around it.' });
  }
  if (codec !== 'vorbis' || channels !== 1 || sampleRate !== USUAL_RATE) {
    const message = `The voice line is ${channels === 1 ? 'mono' : 'stereo'} ${codec} at ${sampleRate} Hz, and fl-base-pack's are mono vorbis at ${USUAL_RATE} Hz.`;
    report.info('audio/voice-line-format', ['sampleRate'], message, { hint: 'Encode it like those, to match them.' });
  }
});

function missingLines(missing: readonly string[], view: ProjectView): Diagnostic[] {
  if (missing.length === 0 || view.memo(stackOf).unloaded.length > 0) return [];
  const more = missing.length > MOST_LISTED ? `, and ${missing.length - MOST_LISTED} more` : '';
  const problem = fileDiagnostic(RADIO_FOLDER, {
    code: 'audio/missing-voice-lines',
    severity: 'warning',
    message: `Players get only a subtitle for ${missing.length} of the ${VOICE_LINES.length} voice lines: ${missing.slice(0, MOST_LISTED).join(', ')}${more}.`,
    hint: `Add each as ${RADIO_FOLDER}/NAME.ogg, or give the pack that has them with --base.`,
  });
  return [problem];
}

/** A pack with no voice lines of its own is not asked for any. */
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
    // A misspelt name is one fault, so the line that it was meant for is not reported as missing too.
    if (meant) missing.delete(meant);
    return fileDiagnostic(path, {
      code: 'audio/unknown-voice-line',
      severity: 'warning',
      message: 'The game has no voice line of this name, so the file is never heard.',
      hint: meant ? `Did you mean ${meant}.ogg?` : 'fl explain audio/unknown-voice-line lists the names.',
    });
  });
  return [...unknown, ...missingLines([...missing], view)];
};
