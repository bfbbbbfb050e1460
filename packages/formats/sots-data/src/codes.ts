import { type Explanation, encode, Sample } from '@fl/core/format';
import { tableCodes } from './project/tables/codes';

const WEAPON = 'Weapons/laser.weapon';
const SECTION = 'Species/Human/sections/DEScout.shipsection';
const TECHS = 'TechTree/MasterTechList.tech';
const IDS = 'Weapons/_weapons.txt';
const STRINGS = 'Locale/EN/Strings.csv';

const STRING_ROWS = `WEAPON_LASER,Laser,,
TECHNAME_WEP_Laser,Lasers,,
TECHDESC_WEP_Laser,"Light, but sharp.",,
SECTIONNAME_DEScout,Scout,,
SECTIONDESC_DEScout,Sees far.,,
`;

const root = new Sample({
  [WEAPON]: `weapon
{
	name		@WEAPON_LASER
	weaponclass	laser
	turretclass	standard
	turretsize	small
	requires	WEP_Laser
	cost		50
	beam
	{
		dam		20
	}
}
`,
  [IDS]: '1 laser.weapon\n',
  'Weapons/_turrets.txt': 'small small standard 300 45 1.00 1.00 "turret.x"\n',
  [SECTION]: `shipsection
{
	model		scout.x
	health		400
	mass		1500
	requires	GRP_BEAMS
}
`,
  'Species/Human/sections/_shipsections.txt': '1 DEScout.shipsection\n',
  [TECHS]: `tech
{
	name		"WEP_Laser"
	group		BEAMS
	ship { section DEScout }
	weapon { filename "Weapons/laser.weapon" }
}
`,
  [STRINGS]: STRING_ROWS,
});

const GERMAN = 'Locale/DE/Strings.csv';

const translated = root.with({
  [STRINGS]: `${STRING_ROWS}TURN,Turn %s,12,\n`,
  [GERMAN]: `${STRING_ROWS}TURN,Runde %s,,\n`,
});

const rooted = root.with({
  [TECHS]: `tech
{
	name		"WEP_ROOT"
	allows		"WEP_Laser RP:900"
}
tech
{
	name		"WEP_Laser"
	group		BEAMS
	allows		"WEP_Lance RP:4000"
}
tech
{
	name		"WEP_Lance"
}
`,
  [STRINGS]: `${STRING_ROWS}TECHNAME_WEP_ROOT,Weapons,,
TECHDESC_WEP_ROOT,Where it starts.,,
TECHNAME_WEP_Lance,Lances,,
TECHDESC_WEP_Lance,Long beams.,,
`,
});

const windows1252 = (text: string) => () => encode(text, 'windows-1252');

/** The diagnostics of Sword of the Stars files. */
export const codes = {
  ...tableCodes(root),
  'sots/bad-row': {
    severity: 'error',
    meaning:
      'A line of a manifest, table or effect has too few or too many values, or has no id. fl skips the line. A .csv row with extra cells is still read, and gets a warning.',
    example: root.replacing('.x"\n', '.x"\nlarge small standard 300 45 1.00 1.00 ""\n').brokenBy(' ""', ''),
  },
  'sots/block-comment': {
    severity: 'error',
    meaning:
      'The game does not support /* */ comments. It reads the marks, and everything between them, as keys and values.',
    example: root.with({ 'Data/globals.txt': '// TURNS 20\nSPEED 1\n' }).brokenBy('// TURNS 20', '/* TURNS 20 */'),
  },
  'sots/circular-requirement': {
    severity: 'warning',
    meaning:
      'A tech requires itself, or a tech or group that only becomes available after it. It can never be researched.',
    example: rooted.brokenBy('4000"\n}\ntech\n{\n', '4000"\n}\ntech\n{\n\trequires\t"WEP_Lance"\n', TECHS),
  },
  'sots/duplicate-id': {
    severity: 'error',
    meaning: 'Two files have the same id. Saves and multiplayer games identify files by id, so they confuse the two.',
    example: root
      .with({ 'Weapons/beam.weapon': root.files[WEAPON], [IDS]: '1 laser.weapon\n2 beam.weapon\n' })
      .brokenBy('2 beam', '1 beam'),
  },
  'sots/duplicate-name': {
    severity: 'warning',
    meaning: 'A manifest lists the same file twice.',
    example: root.brokenBy('1 laser.weapon\n', '1 laser.weapon\n2 laser.weapon\n'),
  },
  'sots/duplicate-string': {
    severity: 'warning',
    meaning:
      'Two rows of Strings.csv have the same key, so only the later text is shown. It is only a note if the texts are the same.',
    example: root.brokenBy('Laser,,\n', 'Laser,,\nWEAPON_LASER,Red Laser,,\n', STRINGS),
  },
  'sots/duplicate-tech': {
    severity: 'error',
    meaning: 'Two techs have the same name, ignoring letter case. Other files can refer to only one of them.',
    example: root.brokenBy('tech\n', 'tech { name "WEP_Laser" }\ntech\n', TECHS),
  },
  'sots/letter-case': {
    severity: 'info',
    meaning:
      'A name is written in a different letter case than its definition. The game accepts this, but a case-sensitive search can miss it.',
    example: root.brokenBy('WEP_Laser', 'WEP_LASER', WEAPON),
  },
  'sots/lost-character': {
    severity: 'warning',
    meaning:
      'An editor opened this Windows-1252 file as UTF-8 and saved it. That destroys curly quotes, dashes and accents.',
    example: root
      .with({ [STRINGS]: windows1252(`${STRING_ROWS}HAIL,We’re here – at last,,\n`) })
      .brokenWith(
        { [STRINGS]: windows1252(`${STRING_ROWS}HAIL,Weï¿½re here – at last,,\n`) },
        { bad: 'HAIL,Weï¿½re here', good: 'HAIL,We’re here' },
      ),
  },
  'sots/missing-block': {
    severity: 'error',
    meaning: 'A .weapon, .shipsection or .tech file has no weapon, shipsection or tech block, so it defines nothing.',
    example: root.brokenWith({ [WEAPON]: '// To do\n' }),
  },
  'sots/missing-file': {
    severity: 'warning',
    meaning:
      "A table that the game needs is in neither the mod nor a base. If the mod contains only its changes, pass the game's data with --base.",
    example: root.brokenWith({ 'Weapons/_turrets.txt': undefined }),
  },
  'sots/missing-string': {
    severity: 'info',
    meaning: 'A tech, or a section that the design screen offers, has no name or description in Strings.csv.',
    example: root.brokenBy('SECTIONDESC_DEScout,Sees far.,,\n', ''),
  },
  'sots/missing-value': {
    severity: 'warning',
    meaning:
      'A key has no value before a } or the end of the file. Either the value is missing, or a value with spaces has no quotes.',
    example: root.with({ 'Data/globals.txt': 'TITLE "Deep Space"\n' }).brokenBy('"Deep Space"', 'Deep Space'),
  },
  'sots/nameless-block': {
    severity: 'error',
    meaning:
      'A { has no name before it. Often the name is there, but it was read as the value of an earlier key that has none.',
    example: root.brokenBy('\tbeam\n', '', WEAPON),
  },
  'sots/negative-cost': {
    severity: 'warning',
    meaning: 'A price, a maintenance cost or a research cost is below zero.',
    example: root.brokenBy('50', '-50', WEAPON),
  },
  'sots/nested-definition': {
    severity: 'error',
    meaning:
      'A tech, weapon or section is inside another one, so it is not loaded. A } is missing or in the wrong place.',
    example: root.brokenBy('BEAMS\n', 'BEAMS\n\ttech { name "WEP_Beam" }\n', TECHS),
  },
  'sots/no-turret': {
    severity: 'error',
    meaning:
      'No row of _turrets.txt has the size and class of this weapon or bank. The weapon cannot be mounted, or the bank cannot be armed.',
    example: root.brokenBy('small', 'large', WEAPON),
  },
  'sots/not-in-manifest': {
    severity: 'error',
    meaning: "A weapon or section is not in its folder's manifest, so it has no id for saves and multiplayer games.",
    example: root.brokenBy('1 laser.weapon\n', '// Weapon ids\n'),
  },
  'sots/out-of-order': {
    severity: 'warning',
    meaning:
      'pb_range, eff_range and max_range are not in increasing order. A mount whose min_inclination is above its max_inclination gets a note.',
    example: root
      .replacing('beam\n\t{\n', 'bolt\n\t{\n\t\trangetable { pb_range 90 eff_range 500 }\n', WEAPON)
      .brokenBy('pb_range 90', 'pb_range 900'),
  },
  'sots/partial-mod': {
    severity: 'warning',
    meaning:
      'The mod refers to many files that it does not contain. They are probably part of the game, but fl cannot check them without a base. It is an error if the mod has all of its weapons or all of its sections, because it may then be a complete data root that has lost files.',
    example: root.brokenWith({
      [WEAPON]: undefined,
      [IDS]: undefined,
      [SECTION]: undefined,
      'Species/Human/sections/_shipsections.txt': undefined,
    }),
  },
  'sots/repeated-benefit': {
    severity: 'warning',
    meaning: 'A tech lists the same benefit twice. The second line was probably meant to be a different benefit.',
    example: root
      .replacing('BEAMS\n', 'BEAMS\n\tstrategy { inc TECHBEN_GUNACC inc TECHBEN_FIREPOWER }\n', TECHS)
      .brokenBy('TECHBEN_FIREPOWER', 'TECHBEN_GUNACC'),
  },
  'sots/repeated-key': {
    severity: 'warning',
    meaning:
      'A key that takes one value is set twice. fl uses the last value. It is not known which one the game uses.',
    example: root.brokenBy('1500\n', '1500\n\tmass\t\t1000\n'),
  },
  'sots/reused-id': {
    severity: 'warning',
    meaning:
      'A file uses an id that was retired, or that belongs to another file in the base. Old saves will get the wrong file.',
    example: root.replacing('1 laser', '// DELETED - 1\n2 laser').brokenBy('2 laser', '1 laser'),
  },
  'sots/several-behaviors': {
    severity: 'warning',
    meaning: 'A weapon has more than one behaviour block, such as a bolt and a beam. Only one of them is used.',
    example: root.brokenBy('\tbeam\n', '\tbolt { mass 5 }\n\tbeam\n', WEAPON),
  },
  'sots/stray-quote': {
    severity: 'warning',
    meaning: 'A quote inside a quoted cell of Strings.csv is not doubled, so the text may be garbled or cut short.',
    example: root.replacing('sharp.', '""sharp"".').brokenBy('""sharp""', '"sharp"'),
  },
  'sots/surplus-brace': {
    severity: 'warning',
    meaning:
      'A } has no matching {. The game loads such files (its own data has one), but some keys may be outside their block. In an effect, an extra END is an error.',
    example: root.brokenBy('\t}\n', '\t\t}\n\t}\n', WEAPON),
  },
  'sots/text-too-long': {
    severity: 'warning',
    meaning: 'A translation has more characters than the size in the English row. That size is probably a limit.',
    example: translated.brokenBy('Runde %s', 'Spielrunde Nummer %s'),
  },
  'sots/unchecked-key': {
    severity: 'info',
    meaning: 'fl does not know this key, and it is not similar to a known one. The game may still read it.',
    example: root.brokenBy('1500\n', '1500\n\tsolar_sail\ttrue\n'),
  },
  'sots/unclosed-block': {
    severity: 'warning',
    meaning:
      'A block is still open at the end of the file. The game loads such files (its own data has some), but later keys may be in the wrong block. In an effect, a missing END is an error.',
    example: root.brokenBy('\t}\n', '', WEAPON),
  },
  'sots/unclosed-quote': {
    severity: 'error',
    meaning:
      'A quote is never closed. fl ends the text at the end of the line, but the game may include the lines below.',
    example: root.brokenBy('sharp."', 'sharp.'),
  },
  'sots/unknown-family': {
    severity: 'warning',
    meaning:
      "The family of a weapon or tech is probably a typo. It is similar to one of the game's families, and the mod does not use it elsewhere.",
    example: root.replacing('\tcost', '\tweaponfamily\tgauss\n\tcost', WEAPON).brokenBy('gauss', 'gaus'),
  },
  'sots/unknown-group': {
    severity: 'error',
    meaning: 'A GRP_ requirement refers to a group that has no techs.',
    example: root.brokenBy('GRP_BEAMS', 'GRP_BEAM'),
  },
  'sots/unknown-section': {
    severity: 'error',
    meaning:
      'A file refers to a ship section that does not exist. It is only a warning in a manifest, an AI table, a setting, exclude or compatible_section.',
    example: root.brokenBy('section DEScout', 'section DEScuot'),
  },
  'sots/unknown-string': {
    severity: 'warning',
    meaning:
      "A weapon's @name, or an @KEY in an AI table or a label, is not a key of Strings.csv, so there is no text to show.",
    example: root.brokenBy('@WEAPON_LASER', '@WEAPON_LAZER'),
  },
  'sots/unknown-tech': {
    severity: 'error',
    meaning:
      'A requires, option or allows line refers to a tech that does not exist. A weapon that requires it may be available from the start. It is only a warning in an AI table or a tree model.',
    example: root.brokenBy('WEP_Laser', 'WEP_Lazer', WEAPON),
  },
  'sots/unknown-translation': {
    severity: 'info',
    meaning:
      'A translation has a key that is not in the English table. It is a warning if the key is similar to one that the translation is missing.',
    example: translated.brokenBy('Runde %s,,\n', 'Runde %s,,\nFAREWELL,Ade,,\n'),
  },
  'sots/unknown-weapon': {
    severity: 'error',
    meaning: 'A file refers to a weapon file that does not exist. It is only a warning in a manifest or an AI table.',
    example: root.brokenBy('Weapons/laser', 'Weapons/lazer'),
  },
  'sots/unparsed-allows': {
    severity: 'error',
    meaning:
      'A word in an allows string is neither a cost (RP:900) nor a species and its chance (Hiver:70). fl assumes a chance of 100 for a species that is not listed.',
    example: rooted.replacing('RP:900', 'RP:900 Hiver:20').brokenBy('Hiver:20', 'Hivre:20'),
  },
  'sots/unreachable': {
    severity: 'info',
    meaning:
      'No race can research a tech, or meet the requirements of a weapon or section. Modders often do this on purpose, to switch something off.',
    example: rooted.brokenBy('\tallows\t\t"WEP_Lance RP:4000"\n', ''),
  },
  'sots/untranslated': {
    severity: 'warning',
    meaning: 'A translation is missing keys that the English table has.',
    example: translated.brokenBy('TURN,Runde %s,,\n', ''),
  },
  'sots/value-on-later-line': {
    severity: 'warning',
    meaning: 'A key has no value on its line, so the next key is read as its value.',
    example: root
      .replacing('1500\n', '1500\n\tsocket_fore\tfore\n\tsocket_aft\taft\n')
      .brokenBy('\tfore\n\tsocket_aft\taft', '\n\tsocket_aft'),
  },
  'sots/weapon-requires-group': {
    severity: 'warning',
    meaning: 'Sections and techs can require a group, but modders report that weapons cannot.',
    example: root.brokenBy('WEP_Laser', 'GRP_BEAMS', WEAPON),
  },
  'sots/wrong-placeholders': {
    severity: 'warning',
    meaning: 'A translation has more or fewer %s than the English text, or has a single % in a text with %s.',
    example: translated.brokenBy('Runde %s', 'Runde %d'),
  },
  'sots/wrong-section': {
    severity: 'info',
    meaning:
      'A tech lists a section that does not require it, and another section that does require it is not listed by any tech. The ship block was probably copied and not updated.',
    example: root
      .with({
        'Species/Human/sections/DELancer.shipsection': 'shipsection { model a.x health 1 mass 1 requires WEP_Laser }\n',
        'Species/Human/sections/DETug.shipsection': 'shipsection { model b.x health 1 mass 1 nodesign 1 }\n',
        'Species/Human/sections/_shipsections.txt':
          '1 DEScout.shipsection\n2 DELancer.shipsection\n3 DETug.shipsection\n',
        [STRINGS]: `${STRING_ROWS}SECTIONNAME_DELancer,Lancer,,\nSECTIONDESC_DELancer,Burns.,,\n`,
      })
      .replacing('section DEScout', 'section DELancer')
      .brokenBy('section DELancer', 'section DETug'),
  },
  'sots/wrong-separator': {
    severity: 'error',
    meaning:
      'A table was saved with the wrong separator, usually by a spreadsheet. The game needs commas in .csv tables, and spaces or tabs in .txt tables. It is only a warning if just some rows of Strings.csv are affected.',
    example: root.brokenBy('1 laser.weapon', '1;laser.weapon', IDS),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
