import { type Explanation, Sample } from './diagnostics/explanation';
import { encode } from './text/encodings';

// Core knows no game, but a modder learns more from a real kind of file than from an abstract one.
const TANK = `[weapon]
id       = "demo:tank"
name     = "Drop tank"
type     = "fuel"
category = "air-to-ground"

[load]
weight_lb   = 900.0
drag_factor = 0.002
`;
const tank = new Sample({ 'weapons/tank.toml': TANK });

const truck = new Sample({
  'entities/truck.toml': `[entity]
id       = "demo:truck"
name     = "Truck"
category = "ground_vehicle"
max_hp   = 40.0
mesh     = "truck"

[[hardpoints]]
slot    = 0
allowed = ["builtin:cannon"]
default = ""
`,
});

/** The diagnostics that any format can give. */
export const codes = {
  'file/empty': {
    severity: 'error',
    meaning: 'The file is empty, but this kind of file must have content. A save or a download may have failed.',
    example: tank.brokenWith({ 'weapons/tank.toml': '' }, { bad: 'A file of 0 bytes.', good: 'The complete file.' }),
  },
  'file/unreadable': {
    severity: 'error',
    meaning: 'A file is listed in its folder or archive, but fl cannot read it. So the file was not checked.',
    example: tank.brokenWith(
      { 'weapons/tank.toml': null },
      { bad: 'A link to a file that does not exist, or a damaged archive entry.', good: 'A file that can be read.' },
    ),
  },
  'limit/exceeded': {
    severity: 'error',
    meaning:
      'The input is larger, or more deeply nested, than a limit of fl allows. The hint names the limit and says how to raise it.',
    example: new Sample({ 'deep.toml': 'list = [[1]]\n' }).brokenWith(
      { 'deep.toml': `list = ${'['.repeat(300)}${']'.repeat(300)}\n` },
      { bad: 'Lists nested 300 deep.', good: 'Lists nested 2 deep.' },
    ),
  },
  'schema/ignored-key': {
    severity: 'info',
    meaning: 'The game accepts this key from older content, but ignores it. You can delete it.',
    example: truck.brokenBy('slot    = 0\n', 'slot    = 0\ntype    = "gun"\n'),
  },
  'schema/missing-key': {
    severity: 'error',
    meaning: 'A required key is missing. The game may reject the file or read it incorrectly.',
    example: tank.brokenBy('weight_lb   = 900.0\n', ''),
  },
  'schema/out-of-range': {
    severity: 'error',
    meaning:
      'A number is outside the range that the game accepts. It is only a warning if the game still loads the file, for example by using the nearest valid number.',
    example: tank.brokenBy('900.0', '-900.0'),
  },
  'schema/unknown-key': {
    severity: 'warning',
    meaning: 'The game silently ignores this key. Usually the key has a typo, or is under the wrong heading.',
    example: tank.replacing('0.002\n', '0.002\nrounds      = 1\n').brokenBy('rounds', 'ruonds'),
  },
  'schema/unknown-value': {
    severity: 'error',
    meaning: 'The key accepts only certain words, and this value is not one of them.',
    example: tank.brokenBy('air-to-ground', 'air-to-gruond'),
  },
  'schema/wrong-length': {
    severity: 'error',
    meaning: 'A list has too few or too many items, or a text is empty or too long.',
    example: truck.brokenBy('["builtin:cannon"]', '[]'),
  },
  'schema/wrong-type': {
    severity: 'error',
    meaning: 'The value has the wrong type, such as text instead of a number. The game rejects it or uses a default.',
    example: tank.brokenBy('900.0', '"900"'),
  },
  'text/binary': {
    severity: 'error',
    meaning: 'A file that should be text contains binary data. It is another kind of file, or it was damaged.',
    example: tank.brokenWith(
      { 'weapons/tank.toml': Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0, 0, 0, 8, 0) },
      { bad: 'A zip archive renamed to tank.toml.', good: 'The text file from inside it.' },
    ),
  },
  'text/byte-order-mark': {
    severity: 'warning',
    meaning:
      'The file starts with a byte order mark (BOM): three invisible bytes that some editors add to UTF-8. The game may read them as text.',
    example: new Sample({ '_weapons.txt': '1 laser.weapon\n' }).brokenWith(
      { '_weapons.txt': encode('\ufeff1 laser.weapon\n', 'utf-8') },
      { bad: 'Saved as "UTF-8 with BOM".', good: 'Saved without a BOM.' },
    ),
  },
  'text/line-ending': {
    severity: 'warning',
    meaning:
      'A line ends with only a carriage return (CR), as on a classic Mac. The game may not treat that as a line break.',
    example: new Sample({ '_weapons.txt': '1 laser.weapon\r\n2 maser.weapon\r\n' }).brokenWith(
      { '_weapons.txt': '1 laser.weapon\r2 maser.weapon\r' },
      { bad: 'Saved with CR endings.', good: 'Saved with CRLF endings.' },
    ),
  },
  'text/lookalike': {
    severity: 'warning',
    meaning:
      'The file has a curly quote, a non-breaking space or a decimal comma. It looks correct, but it changes the value that is read.',
    example: new Sample({ 'notes.yaml': 'title: "Night raid"\n' }).brokenBy('"Night raid"', '“Night raid”'),
  },
  'text/merge-conflict': {
    severity: 'error',
    meaning:
      'Git could not merge two versions, so it left both in the file between marker lines. fl reports the other problems in the file after you remove the markers.',
    example: tank.brokenBy(
      'weight_lb   = 900.0\n',
      '<<<<<<< HEAD\nweight_lb   = 900.0\n=======\nweight_lb   = 950.0\n>>>>>>> heavier\n',
    ),
  },
  'text/wrong-encoding': {
    severity: 'error',
    meaning:
      'The file is not in the encoding that the game reads. fl can still read it, and keeps its encoding when it edits the file.',
    example: tank.brokenWith(
      { 'weapons/tank.toml': encode(`\ufeff${TANK}`, 'utf-16le') },
      { bad: 'Saved as UTF-16, which Notepad calls "Unicode".', good: 'Saved as UTF-8.' },
    ),
  },
} satisfies Record<string, Explanation>;
