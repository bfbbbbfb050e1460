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
        'A texture, palette, colour map, sprite, frame, model, sound, VUE or piece of music is not what its extension says, or is cut short. A damaged sprite or frame can crash the game.',
      example: level
        .with({ 'DEFAULT.BM': texture })
        .brokenWith(
          { 'DEFAULT.BM': texture.subarray(0, 64) },
          { bad: 'A texture that is cut short.', good: 'The whole texture.' },
        ),
    },
    'dark-forces/missing-asset': {
      severity: 'warning',
      meaning:
        "A file that the level names is not in the mod, in a base or among the game's own. The game uses a stand-in, or plays nothing. It is a note where no surface or object uses the file.",
      example: level.brokenBy('DEFAULT.BM', 'DEFALT.BM'),
    },
    'dark-forces/no-receiver': {
      severity: 'warning',
      meaning:
        'NEXT_STOP, PREV_STOP, GOTO_STOP or COMPLETE goes to a sector that has no elevator, and so does nothing.',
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
        "A trigger shows a text that the mod's TEXT.MSG lacks. That file replaces the game's whole, so nothing is shown.",
      example: withTexts.brokenBy('TEXT: 900', 'TEXT: 901'),
    },
    'dark-forces/unlisted-level': {
      severity: 'warning',
      meaning:
        "JEDI.LVL does not list a level within its count, so no menu leads to it. It is a note where there is no JEDI.LVL, and the level replaces none of the game's.",
      example: level.with({ 'JEDI.LVL': LIST }).brokenBy(', SECBASE', ', TALAY'),
    },
    'dark-forces/unmet-goal': {
      severity: 'warning',
      meaning:
        'No COMPLETE message and no pickup ticks off an objective of the GOL. The level can still end, with that objective open.',
      example: withDoor.with({ 'SECBASE.GOL': 'GOL 1.0\n  GOAL: 0 TRIG: 0\n' }).brokenBy('TRIG: 0', 'TRIG: 1'),
    },
  } satisfies Record<string, Explanation>;
}
