import type { Explanation, Sample } from '@fl/core/format';

const SECTION = 'Species/Human/sections/DEScout.shipsection';
const AFFINITIES = 'Data/Strategy/AI/affinity_section.csv';
const SPRITES = 'GUI/SpriteTable.csv';
const SCRIPT = 'TechTree/TechTreeDisplay.script';
const MODEL = 'TechTree/Techtree_WEP.x';

const SPRITE_ROWS = `TECHICON_WEP_Laser,TechTree/laser.tga,0,0,64,64
TECHSHIP_DEScout,TechTree/scout.tga,0,0,256,128
`;

const EFFECT = `TXT
EFFECTLENGTH 1.000000
RANGEUP
	BEGIN
		NUMKEYS 1
		TYPE 1
		VALUE 0.500000
		TIME 0.000000
	END
`;

const listing = (model: string): string => `TechTreeModelInfo\n{\n\tModelFilename ${model}\n}\n`;

/** The diagnostics of the tables, effects and models. `root` is a clean root with one tech, weapon and section. */
export function tableCodes(root: Sample) {
  const sprites = root.with({ [SPRITES]: SPRITE_ROWS });
  const effect = root.with({ 'Effects/spark.effect': EFFECT });
  const screen = root.with({ [SCRIPT]: listing(MODEL), [MODEL]: 'xof 0303txt 0032\nFrame WEP_Laser {\n}\n' });
  const crowded = Array.from({ length: 51 }, (_, index) => `_DE${index},Hiver,scout\n`);
  const crowdedWith = (rows: string[]) => root.with({ [AFFINITIES]: rows.join('') }).files;
  return {
    'sots/duplicate-row': {
      severity: 'warning',
      meaning:
        'Two rows of a table describe the same thing, so only one of them can be used. It is only a note if their values are the same.',
      example: sprites.brokenBy('TECHSHIP', 'TECHICON_WEP_Laser,TechTree/beam.tga,0,0,64,64\nTECHSHIP'),
    },
    'sots/empty-family': {
      severity: 'warning',
      meaning: 'affinity_weapon.csv refers to a family that no weapon has, so the row has no effect.',
      example: root
        .replacing('\tcost', '\tweaponfamily\tlaser\n\tcost')
        .with({ 'Data/Strategy/AI/affinity_weapon.csv': 'laser,point_defence\n' })
        .brokenBy('laser,point', 'lazer,point'),
    },
    'sots/leftover': {
      severity: 'info',
      meaning:
        'A sprite, an icon placement or a branch of a tree model refers to a tech, section or allows line that does not exist. This is harmless, unless the name is a typo.',
      example: sprites.brokenBy('TECHSHIP', 'TECHICON_WEP_Maser,TechTree/maser.tga,0,0,64,64\nTECHSHIP'),
    },
    'sots/missing-frame': {
      severity: 'info',
      meaning:
        "No model of the research screen has a frame with the tech's name, so the tech has no box on that screen. This is correct for a hidden or free tech.",
      example: screen.brokenBy('Frame WEP_Laser', 'Frame label'),
    },
    'sots/missing-header': {
      severity: 'error',
      meaning: 'An effect does not start with the line TXT, which marks it as a text file.',
      example: effect.brokenBy('TXT\n', ''),
    },
    'sots/missing-model': {
      severity: 'info',
      meaning:
        'TechTreeDisplay.script lists a model that does not exist. It is a warning if a base has other models, because the model is then not part of the game either.',
      example: screen.brokenWith({ [SCRIPT]: listing(MODEL) + listing('TechTree/Techtree_IND.x') }),
    },
    'sots/missing-placement': {
      severity: 'warning',
      meaning:
        'A bank of a section has no row in WeaponIconPlacements.txt, so the design screen has no place for its weapon.',
      example: root
        .replacing('\n}', '\n\tbank { turretclass standard turretsize small mount { node Gun } }\n}', SECTION)
        .with({ 'GUI/WeaponIconPlacements.txt': 'Human DEScout 0 40 60 22 22\n' })
        .brokenBy('DEScout 0', 'DEScout 1'),
    },
    'sots/missing-sprite': {
      severity: 'warning',
      meaning:
        "SpriteTable.csv has no row for the icon of a tech, or for a sprite that a setting uses. A missing picture of a tech's first section is only a note.",
      example: sprites.brokenBy('TECHICON_WEP_Laser,TechTree/laser.tga,0,0,64,64\n', ''),
    },
    'sots/too-many-affinities': {
      severity: 'warning',
      meaning:
        'affinity_section.csv has more than 50 rows for one purpose. Modders report that the game silently drops the rest.',
      example: {
        bad: crowdedWith(crowded),
        good: crowdedWith(crowded.slice(1)),
        captions: { bad: '51 rows for the purpose scout', good: '50 rows for the purpose scout' },
      },
    },
    'sots/wrong-count': {
      severity: 'warning',
      meaning: 'NUMKEYS or NUM_EMITTERS in an effect does not match the number of lines that it counts.',
      example: effect.brokenBy('NUMKEYS 1', 'NUMKEYS 2'),
    },
  } satisfies Record<string, Explanation>;
}
