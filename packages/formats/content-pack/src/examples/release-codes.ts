import { type Explanation, Sample } from '@fl/core/format';
import { REUSE_EXAMPLE } from '@fl/fighters-common/internal';
import { RADIO_FOLDER, VOICE_LINES } from '../audio/voice-lines';
import { wedgeGlb } from './meshes';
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

/** An example in which one file has the wrong name. */
function renamed(sample: Sample, from: string, to: string) {
  const captions = { bad: `The file is ${to}.`, good: `The file is ${from}.` };
  return sample.brokenWith({ [from]: undefined, [to]: sample.files[from] }, captions);
}
const manual = pack.with({ 'manual/hawk.md': '# Hawk\n' });

/** What fl-base-pack's own checks ask of file names, licences and voice lines. */
export const releaseCodes = {
  'audio/long-voice-line': {
    severity: 'warning',
    meaning: 'A voice line lasts more than 6 seconds, which fl-base-pack allows none of its own.',
    example: voiced.brokenWith({ [ROGER]: line({ seconds: 7 }) }, { bad: 'A line of 7 s.', good: 'A short one.' }),
  },
  'audio/missing-voice-lines': {
    severity: 'warning',
    meaning:
      'The pack has some voice lines, but it and its bases do not have them all. For the others the game shows only a subtitle.',
    example: voiced.brokenWith({ [ROGER]: undefined }, { bad: `A pack without ${ROGER}.`, good: 'All the lines.' }),
  },
  'audio/silent-voice-line': {
    severity: 'warning',
    meaning: 'A voice line is digital silence from start to end. One that is only very quiet is not found.',
    example: voiced.brokenWith({ [ROGER]: line({ hasFloor: false }) }, { bad: 'A silent line.', good: 'Speech.' }),
  },
  'audio/unknown-voice-line': {
    severity: 'warning',
    meaning: `The game finds a voice line by its file's name, which is one of these with .ogg: ${VOICE_LINES.join(', ')}.`,
    example: renamed(voiced, ROGER, `${RADIO_FOLDER}/atc_roger.ogg`),
  },
  'audio/voice-line-format': {
    severity: 'info',
    meaning: "A voice line is not mono Vorbis at 22050 Hz, as fl-base-pack's are. The game needs no fixed rate.",
    example: voiced.brokenWith({ [ROGER]: line({ rate: 44_100 }) }, { bad: '44100 Hz.', good: '22050 Hz.' }),
  },
  'licence/incomplete': {
    severity: 'warning',
    meaning:
      'REUSE.toml has no licence for the path "**", or a .license file lacks its copyright or licence line. The game loads the pack, but its validator rejects it.',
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
      "The game's validator accepts CC0-1.0 and CC-BY-4.0, and others only when it is told to. fl also accepts MIT and LicenseRef-Copernicus-DEM, which fl-base-pack uses.",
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
      "A file or folder of content has a space in its name. fl-base-pack allows none, and a mission's ai line cannot name such a script.",
    example: renamed(
      pack.with({ 'aircraft/top_view.md': '# Top view\n' }),
      'aircraft/top_view.md',
      'aircraft/top view.md',
    ),
  },
  'pack/name-with-capitals': {
    severity: 'info',
    meaning:
      'A file among the content has capitals in its path, which fl-base-pack allows only in the names of .md files. The game does not ask for this one; see pack/capital-letters for those that it does.',
    example: renamed(pack.with({ 'aircraft/notes.txt': 'Notes\n' }), 'aircraft/notes.txt', 'aircraft/Notes.txt'),
  },
  'pack/not-on-windows': {
    severity: 'warning',
    meaning:
      'Windows cannot have a file of this name, so the pack does not unpack there. It keeps CON, PRN, AUX, NUL, COM1 and LPT1 to 9 for devices, with any extension, and allows no < > : " | ? * \\ and no dot or space at the end.',
    example: renamed(manual, 'manual/hawk.md', 'manual/aux.md'),
  },
} satisfies Record<string, Explanation>;
