import type { Explanation, Sample } from '@fl/core/format';

const LIST = 'LEVELS 1\nSecret Base, SECBASE\n';

/** The diagnostics of what a level needs from other files. `level` is a clean SECBASE with a switch for its lift. */
export function linkCodes(level: Sample) {
  const sending = (line: string): Sample => level.replacing('  CLIENT: lift\n', `  CLIENT: lift\n  ${line}\n`);
  const withTexts = sending('TEXT: 900').with({ 'TEXT.MSG': 'MSG 1.0\nMSGS 1\n900 0: "The lift is on"\n' });
  const withDoor = sending('MESSAGE: COMPLETE 0').replacing('\n FLAGS 0 0 0', '\n FLAGS 2 0 0');
  // A header of 32 bytes that announces 8 × 8 pixels, and then the pixels.
  const texture = Uint8Array.from({ length: 96 }, (_, at) => [0x42, 0x4d, 0x20, 0x1e, 8, 0, 8][at] ?? 0);
  return {
    'dark-forces/damaged-asset': {
      severity: 'warning',
      meaning:
        'An asset file is incomplete, or is not the kind of file that its extension says. Textures, palettes, colour maps, sprites, frames, models, sounds, VUE files and music are checked. A damaged sprite or frame can crash the game.',
      example: level
        .with({ 'DEFAULT.BM': texture })
        .brokenWith(
          { 'DEFAULT.BM': texture.subarray(0, 64) },
          { bad: 'A texture that is cut short.', good: 'The complete texture.' },
        ),
    },
    'dark-forces/missing-asset': {
      severity: 'warning',
      meaning:
        "The level names a file that is not in the mod, in a base or in the game's own files. The game uses a default file instead, or plays nothing. It is only a note if no surface or object uses the file.",
      example: level.brokenBy('DEFAULT.BM', 'DEFALT.BM'),
    },
    'dark-forces/no-receiver': {
      severity: 'warning',
      meaning:
        'NEXT_STOP, PREV_STOP, GOTO_STOP or COMPLETE is sent to a sector that has no elevator, so the message does nothing.',
      example: withDoor.brokenBy(' FLAGS 2 0 0', ' FLAGS 0 0 0'),
    },
    'dark-forces/unknown-level': {
      severity: 'warning',
      meaning:
        "JEDI.LVL lists a level that is neither in the mod nor one of the game's own, so that mission does not load.",
      example: level.with({ 'JEDI.LVL': LIST }).brokenBy(', SECBASE', ', SECBAES'),
    },
    'dark-forces/unknown-text': {
      severity: 'warning',
      meaning:
        "A trigger shows a text that is not in the mod's TEXT.MSG. That file completely replaces the game's own, so nothing is shown.",
      example: withTexts.brokenBy('TEXT: 900', 'TEXT: 901'),
    },
    'dark-forces/unlisted-level': {
      severity: 'warning',
      meaning:
        "A level is not in JEDI.LVL, or is listed after the LEVELS count ends, so the player cannot choose it. It is only a note if there is no JEDI.LVL and the level does not replace one of the game's own.",
      example: level.with({ 'JEDI.LVL': LIST }).brokenBy(', SECBASE', ', TALAY'),
    },
    'dark-forces/unmet-goal': {
      severity: 'warning',
      meaning:
        'An objective in the GOL can never be completed, because no COMPLETE message or pickup matches it. The level can still end, but the objective stays open.',
      example: withDoor.with({ 'SECBASE.GOL': 'GOL 1.0\n  GOAL: 0 TRIG: 0\n' }).brokenBy('TRIG: 0', 'TRIG: 1'),
    },
  } satisfies Record<string, Explanation>;
}
