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
      'A line of a manifest or table has too few or too many values, or lacks its id. It is passed over. The same holds for a line of an effect. A .csv row with more cells is read, with a warning.',
    example: root.replacing('.x"\n', '.x"\nlarge small standard 300 45 1.00 1.00 ""\n').brokenBy(' ""', ''),
  },
  'sots/block-comment': {
    severity: 'error',
    meaning: 'The game has no /* */ comments. It reads the marks and all between them as keys and values.',
    example: root.with({ 'Data/globals.txt': '// TURNS 20\nSPEED 1\n' }).brokenBy('// TURNS 20', '/* TURNS 20 */'),
  },
  'sots/circular-requirement': {
    severity: 'warning',
    meaning: 'A tech requires itself, or something that only it leads to, so it can never be researched.',
    example: rooted.brokenBy('4000"\n}\ntech\n{\n', '4000"\n}\ntech\n{\n\trequires\t"WEP_Lance"\n', TECHS),
  },
  'sots/duplicate-id': {
    severity: 'error',
    meaning: 'Two files have one id. Saves and multiplayer games know files by id, so they take one for the other.',
    example: root
      .with({ 'Weapons/beam.weapon': root.files[WEAPON], [IDS]: '1 laser.weapon\n2 beam.weapon\n' })
      .brokenBy('2 beam', '1 beam'),
  },
  'sots/duplicate-name': {
    severity: 'warning',
    meaning: 'A manifest gives one file two ids.',
    example: root.brokenBy('1 laser.weapon\n', '1 laser.weapon\n2 laser.weapon\n'),
  },
  'sots/duplicate-string': {
    severity: 'warning',
    meaning: 'Two rows of Strings.csv have one key, and only the later is shown. It is a note when their texts agree.',
    example: root.brokenBy('Laser,,\n', 'Laser,,\nWEAPON_LASER,Red Laser,,\n', STRINGS),
  },
  'sots/duplicate-tech': {
    severity: 'error',
    meaning: 'Two techs have one name, letter case aside, so other files can name only one of them.',
    example: root.brokenBy('tech\n', 'tech { name "WEP_Laser" }\ntech\n', TECHS),
  },
  'sots/letter-case': {
    severity: 'info',
    meaning: 'A name is spelled in another letter case than its definition. The game does not mind; a search may.',
    example: root.brokenBy('WEP_Laser', 'WEP_LASER', WEAPON),
  },
  'sots/lost-character': {
    severity: 'warning',
    meaning:
      'An editor opened the Windows-1252 file as UTF-8 and saved it, which destroys curly quotes, dashes and accents.',
    example: root
      .with({ [STRINGS]: windows1252(`${STRING_ROWS}HAIL,We’re here – at last,,\n`) })
      .brokenWith(
        { [STRINGS]: windows1252(`${STRING_ROWS}HAIL,Weï¿½re here – at last,,\n`) },
        { bad: 'HAIL,Weï¿½re here', good: 'HAIL,We’re here' },
      ),
  },
  'sots/missing-block': {
    severity: 'error',
    meaning: 'The file lacks the weapon, shipsection or tech block that its name promises, so it defines nothing.',
    example: root.brokenWith({ [WEAPON]: '// To do\n' }),
  },
  'sots/missing-file': {
    severity: 'warning',
    meaning:
      "A table that the game needs is in no layer. For a mod that holds only its changes, give the game's data as --base.",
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
      'A word stands alone before a } or the end of the file. A value is missing, or one with spaces lacks its quotes.',
    example: root.with({ 'Data/globals.txt': 'TITLE "Deep Space"\n' }).brokenBy('"Deep Space"', 'Deep Space'),
  },
  'sots/nameless-block': {
    severity: 'error',
    meaning: 'A { has no name before it. Often the name is there, and a key that lacks its value has taken it.',
    example: root.brokenBy('\tbeam\n', '', WEAPON),
  },
  'sots/negative-cost': {
    severity: 'warning',
    meaning: 'A price, an upkeep or a research cost is below zero.',
    example: root.brokenBy('50', '-50', WEAPON),
  },
  'sots/nested-definition': {
    severity: 'error',
    meaning: 'A tech, weapon or section lies inside another, where nothing looks for it. A } is missing or misplaced.',
    example: root.brokenBy('BEAMS\n', 'BEAMS\n\ttech { name "WEP_Beam" }\n', TECHS),
  },
  'sots/no-turret': {
    severity: 'error',
    meaning: 'No row of _turrets.txt has the size and class of this weapon or bank, so it cannot be mounted or armed.',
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
      'The bands of a range table do not ascend. It is a note for a mount whose min_inclination is above its max_inclination.',
    example: root
      .replacing('beam\n\t{\n', 'bolt\n\t{\n\t\trangetable { pb_range 90 eff_range 500 }\n', WEAPON)
      .brokenBy('pb_range 90', 'pb_range 900'),
  },
  'sots/partial-mod': {
    severity: 'warning',
    meaning:
      "The mod lacks so many of the files that it names that they are probably the game's own, and no base was given to look them up in. It is an error when the mod has all of its weapons or all of its sections, since it may be a whole root that has lost the others.",
    example: root.brokenWith({
      [WEAPON]: undefined,
      [IDS]: undefined,
      [SECTION]: undefined,
      'Species/Human/sections/_shipsections.txt': undefined,
    }),
  },
  'sots/repeated-benefit': {
    severity: 'warning',
    meaning: 'A tech lists one benefit twice. The second line was probably meant to name another.',
    example: root
      .replacing('BEAMS\n', 'BEAMS\n\tstrategy { inc TECHBEN_GUNACC inc TECHBEN_FIREPOWER }\n', TECHS)
      .brokenBy('TECHBEN_FIREPOWER', 'TECHBEN_GUNACC'),
  },
  'sots/repeated-key': {
    severity: 'warning',
    meaning: 'A key that takes one value is given twice. fl takes the last; which the game takes is not known.',
    example: root.brokenBy('1500\n', '1500\n\tmass\t\t1000\n'),
  },
  'sots/reused-id': {
    severity: 'warning',
    meaning:
      'An id that was retired, or that the base gives to another file, is used again. Old saves get the wrong file.',
    example: root.replacing('1 laser', '// DELETED - 1\n2 laser').brokenBy('2 laser', '1 laser'),
  },
  'sots/several-behaviors': {
    severity: 'warning',
    meaning: 'A weapon has more than one behaviour block, such as a bolt and a beam. Only one counts.',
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
      "A } closes nothing. The game's own data has one and loads, but keys may have fallen outside their block. In an effect it is an END, and an error.",
    example: root.brokenBy('\t}\n', '\t\t}\n\t}\n', WEAPON),
  },
  'sots/text-too-long': {
    severity: 'warning',
    meaning: 'A translation has more characters than the size in the English row, which is probably a limit.',
    example: translated.brokenBy('Runde %s', 'Spielrunde Nummer %s'),
  },
  'sots/unchecked-key': {
    severity: 'info',
    meaning: 'The key is not among those that fl knows, and is not close to one. The game may well read it.',
    example: root.brokenBy('1500\n', '1500\n\tsolar_sail\ttrue\n'),
  },
  'sots/unclosed-block': {
    severity: 'warning',
    meaning:
      "A block is still open at the end of the file. The game's own data has some and loads, but later keys may be in the wrong block. In an effect it lacks an END, which is an error.",
    example: root.brokenBy('\t}\n', '', WEAPON),
  },
  'sots/unclosed-quote': {
    severity: 'error',
    meaning: 'A quote is opened and never closed. fl ends it with its line; the game may read on into the lines below.',
    example: root.brokenBy('sharp."', 'sharp.'),
  },
  'sots/unknown-family': {
    severity: 'warning',
    meaning:
      "The family of a weapon or tech is close to one of the game's, and is not one that the mod uses elsewhere.",
    example: root.replacing('\tcost', '\tweaponfamily\tgauss\n\tcost', WEAPON).brokenBy('gauss', 'gaus'),
  },
  'sots/unknown-group': {
    severity: 'error',
    meaning: 'A GRP_ requirement names a group that no tech is in.',
    example: root.brokenBy('GRP_BEAMS', 'GRP_BEAM'),
  },
  'sots/unknown-section': {
    severity: 'error',
    meaning:
      'A file names a ship section that does not exist. In a manifest, an AI table, a setting, exclude or compatible_section it is a warning.',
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
      'A requirement, option or allows edge names a tech that the tree lacks. A weapon may then be available from the start. In an AI table or a tree model it is a warning.',
    example: root.brokenBy('WEP_Laser', 'WEP_Lazer', WEAPON),
  },
  'sots/unknown-translation': {
    severity: 'info',
    meaning:
      'A translation has a key that the English table lacks. It is a warning when the key is close to one that the translation lacks.',
    example: translated.brokenBy('Runde %s,,\n', 'Runde %s,,\nFAREWELL,Ade,,\n'),
  },
  'sots/unknown-weapon': {
    severity: 'error',
    meaning: 'A file names a weapon file that does not exist. In a manifest or an AI table it is a warning.',
    example: root.brokenBy('Weapons/laser', 'Weapons/lazer'),
  },
  'sots/unparsed-allows': {
    severity: 'error',
    meaning:
      'A word of an allows string is neither RP:n nor a species and its chance. A species left out is taken as 100.',
    example: rooted.replacing('RP:900', 'RP:900 Hiver:20').brokenBy('Hiver:20', 'Hivre:20'),
  },
  'sots/unreachable': {
    severity: 'info',
    meaning: 'No race can research a tech, or what a weapon or section requires. Modders switch things off this way.',
    example: rooted.brokenBy('\tallows\t\t"WEP_Lance RP:4000"\n', ''),
  },
  'sots/untranslated': {
    severity: 'warning',
    meaning: 'A translation lacks keys that the English table has.',
    example: translated.brokenBy('TURN,Runde %s,,\n', ''),
  },
  'sots/value-on-later-line': {
    severity: 'warning',
    meaning: 'A key has nothing after it on its line, so it takes the next key for its value.',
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
    meaning: 'A translation has more or fewer %s than the English text, or a lone % beside them.',
    example: translated.brokenBy('Runde %s', 'Runde %d'),
  },
  'sots/wrong-section': {
    severity: 'info',
    meaning: 'A tech lists a section that does not require it, while no tech lists a section that does.',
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
      'A spreadsheet saved a table with another separator than the game reads: commas in the .csv tables, and spaces or tabs in the .txt tables. It is a warning when only some rows of Strings.csv have it.',
    example: root.brokenBy('1 laser.weapon', '1;laser.weapon', IDS),
  },
} satisfies Record<string, Explanation>;

export type Code = keyof typeof codes;
