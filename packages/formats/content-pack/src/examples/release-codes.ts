import { type Explanation, Sample } from '@fl/core/format';
import { REUSE_EXAMPLE } from '@fl/fighters-common/internal';
import { RADIO_FOLDER, VOICE_LINES } from '../audio/voice-lines';
import { wedgeGlb } from './meshes';
import { moved } from './moved';
import { vorbisSilence } from './sounds';

const pack = new Sample({
  'manifest.toml': '[mod]\nname = "Demo"\nid = "demo"\nversion = "1.0"\nengine-api = "1.0"\npriority = 10\n',
  'REUSE.toml': REUSE_EXAMPLE,
});
const withSidecar = pack.with({
  'manual/hawk.md': '# Hawk\n',
  'manual/hawk.md.license': 'SPDX-FileCopyrightText: The authors of Demo\nSPDX-License-Identifier: CC0-1.0\n',
  'LICENSES/CC0-1.0.txt': 'The text of the licence.\n',
});

const ROGER = `${RADIO_FOLDER}/atc.roger.ogg`;
const line = (options?: Parameters<typeof vorbisSilence>[0]) => () =>
  vorbisSilence({ rate: 22_050, hasFloor: true, ...options });
const voiced = pack.with(Object.fromEntries(VOICE_LINES.map((name) => [`${RADIO_FOLDER}/${name}.ogg`, line()])));

const manual = pack.with({ 'manual/hawk.md': '# Hawk\n' });

/** The diagnostics for the rules that fl-base-pack applies to file names, licences and voice lines. */
export const releaseCodes = {
  'audio/long-voice-line': {
    severity: 'warning',
    meaning: 'A voice line is longer than 6 seconds, which is the limit that fl-base-pack sets for its own lines.',
    example: voiced.brokenWith({ [ROGER]: line({ seconds: 7 }) }, { bad: 'A line of 7 s.', good: 'A short one.' }),
  },
  'audio/missing-voice-lines': {
    severity: 'warning',
    meaning:
      'The pack has some voice lines, but not all of them, even together with its bases. For the missing lines, the game only shows a subtitle.',
    example: voiced.brokenWith({ [ROGER]: undefined }, { bad: `A pack without ${ROGER}.`, good: 'All the lines.' }),
  },
  'audio/silent-voice-line': {
    severity: 'warning',
    meaning: 'A voice line is completely silent. fl does not detect lines that are only very quiet.',
    example: voiced.brokenWith({ [ROGER]: line({ hasFloor: false }) }, { bad: 'A silent line.', good: 'Speech.' }),
  },
  'audio/unknown-voice-line': {
    severity: 'warning',
    meaning: `The game finds a voice line by its file name, so it never plays a file with an unknown name. The name must be one of these, followed by .ogg: ${VOICE_LINES.join(', ')}.`,
    example: moved(voiced, ROGER, `${RADIO_FOLDER}/atc_roger.ogg`),
  },
  'audio/voice-line-format': {
    severity: 'info',
    meaning:
      'A voice line is not mono Vorbis at 22050 Hz, which is the format that fl-base-pack uses. The game does not need a fixed rate.',
    example: voiced.brokenWith({ [ROGER]: line({ rate: 44_100 }) }, { bad: '44100 Hz.', good: '22050 Hz.' }),
  },
  'licence/incomplete': {
    severity: 'warning',
    meaning:
      'REUSE.toml has no licence for the path "**", or a .license file has no copyright line or no licence line. The game loads the pack, but its validator rejects it.',
    example: pack.brokenBy('"**"', '"aircraft/**"'),
  },
  'licence/missing-text': {
    severity: 'warning',
    meaning:
      "A .license file names a licence whose text is not in LICENSES/, so the game's validator rejects the pack.",
    example: withSidecar.brokenWith(
      { 'LICENSES/CC0-1.0.txt': undefined },
      { bad: 'A .license file that names CC0-1.0.', good: 'The same, with LICENSES/CC0-1.0.txt.' },
    ),
  },
  'licence/unusual': {
    severity: 'warning',
    meaning:
      "By default, the game's validator only accepts the licences CC0-1.0 and CC-BY-4.0. fl also accepts MIT and LicenseRef-Copernicus-DEM, which fl-base-pack uses.",
    example: pack.brokenBy('CC0-1.0', 'CC-BY-NC-4.0'),
  },
  'pack/mesh-without-entity': {
    severity: 'info',
    meaning:
      'aircraft/NAME/NAME.glb is by convention the mesh of entities/NAME.toml. There is no such file, and nothing else uses the mesh.',
    example: pack.brokenWith(
      { 'aircraft/kite/kite.glb': () => wedgeGlb() },
      { bad: 'A pack with aircraft/kite/kite.glb and no entity.', good: 'The pack without that mesh.' },
    ),
  },
  'pack/name-with-space': {
    severity: 'warning',
    meaning:
      "The name of a content file or folder contains a space. fl-base-pack does not allow spaces, and a mission's ai cannot refer to a script with a space in its name.",
    example: moved(
      pack.with({ 'aircraft/top_view.md': '# Top view\n' }),
      'aircraft/top_view.md',
      'aircraft/top view.md',
    ),
  },
  'pack/name-with-capitals': {
    severity: 'info',
    meaning:
      'The path of a content file contains capital letters. fl-base-pack only allows them in the names of .md files. The game does not load this file. For files that it does load, see pack/capital-letters.',
    example: moved(pack.with({ 'aircraft/notes.txt': 'Notes\n' }), 'aircraft/notes.txt', 'aircraft/Notes.txt'),
  },
  'pack/not-on-windows': {
    severity: 'warning',
    meaning:
      'Windows does not allow this file name, so the pack cannot be unpacked there. The names CON, PRN, AUX, NUL, COM1 to COM9 and LPT1 to LPT9 are reserved, with any extension. A name also cannot contain < > : " | ? * \\ or end with a dot or a space.',
    example: moved(manual, 'manual/hawk.md', 'manual/aux.md'),
  },
} satisfies Record<string, Explanation>;
