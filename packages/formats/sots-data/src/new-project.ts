import type { Sample, SampleProject } from '@fl/core/plugin';

/** The game's own files have Windows line endings. */
function withCrlf(files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll('\n', '\r\n')]));
}

const readme = (name: string): string => `${name}

A mod for Sword of the Stars. Say here what it changes, who made it, and how to install it.
`;

const DATA = {
  'Weapons/bal_popgun.weapon': `// A weapon. The game knows it by the name of this file, which _weapons.txt must list.
weapon
{
	name			@WEAPON_BAL_POPGUN	// a key in Locale/EN/Strings.csv
	weaponclass		bullet
	turretclass		standard			// these two pick a row of _turrets.txt
	turretsize		small

	requires		WEP_Popgun			// a tech in TechTree/MasterTechList.tech
	cost			50
	recharge_time	3					// seconds
	range			600

	bolt
	{
		mass		10

		// Range, scatter and damage: point-blank, effective and at most.
		rangetable
		{
			pb_range		200
			pb_range_dev	1
			pb_range_dam	30
			eff_range		400
			eff_range_dev	3
			eff_range_dam	25
			max_range		600
			max_range_dev	6
			max_range_dam	15
		}
	}
}
`,
  'Weapons/_weapons.txt': `// Every weapon, with an id. Saved games hold the ids, so never change one or use it again.
1 bal_popgun.weapon
`,
  'Weapons/_turrets.txt': `// Which turret carries a weapon on a mount.
// mount  weapon  class     health  speed  azimuth  inclination  model
small     small   standard  250     50     1.00     1.00         ""
`,
  'TechTree/MasterTechList.tech': `// The tech tree. A tech that nothing allows is a root.

tech
{
	name		"WEP_Basics"
	family		"WEP"

	allows		"WEP_Popgun	RP:2000"	// what it leads to, and the cost of that in research
}

tech
{
	name		"WEP_Popgun"
	family		"WEP"
	threat		1

	weapon
	{
		filename	"Weapons/bal_popgun.weapon"
	}
}
`,
  'Locale/EN/Strings.csv': `# Key,Text,Size,Notes
WEAPON_BAL_POPGUN,Popgun,,
TECHNAME_WEP_Basics,Gunnery,,
TECHDESC_WEP_Basics,The first step toward every gun.,,
TECHNAME_WEP_Popgun,Popguns,,
TECHDESC_WEP_Popgun,Small and cheap.,,
`,
};

function toLearnFrom(name: string): SampleProject {
  return {
    files: withCrlf({ 'README.txt': readme(name), ...DATA }),
    nextSteps: [
      {
        purpose:
          "This mod is only for learning: its tables would completely replace the game's. To start a playable mod, run fl new with --base and the game's sots.gob.",
      },
      {
        purpose: 'Change a value, here or in any text editor.',
        command: ['set', 'Weapons/bal_popgun.weapon', 'weapon.cost=75'],
      },
      { purpose: 'Copy the weapon to make a second one.', command: ['copy', '.', 'bal_popgun', 'bal_cannon'] },
    ],
  };
}

/** The game replaces tables whole, so a mod starts with none, and `fl copy` brings in those that it needs. */
function overBase(name: string): SampleProject {
  return {
    files: withCrlf({ 'README.txt': readme(name) }),
    nextSteps: [
      {
        purpose: 'Copy a weapon of the base. fl also copies the tables that it needs.',
        command: ['copy', '.', 'bal_gauss', 'bal_cannon'],
      },
    ],
  };
}

export const sample: Sample = {
  id: 'sots',
  title: 'a Sword of the Stars mod',
  create: ({ name, hasBase }) => (hasBase ? overBase(name) : toLearnFrom(name)),
};
