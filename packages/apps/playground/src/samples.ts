/** A project in `test-corpus` that the page offers. */
export interface Sample {
  folder: string;
  title: string;
  about: string;
  /** The file to show first. */
  opens: string;
}

/** A sample's files, as paths and Base64. */
export type PackedSample = [path: string, base64: string][];

export const SAMPLES: readonly Sample[] = [
  {
    folder: 'fighters-legacy',
    title: 'Fighters Legacy',
    about: 'A content pack: aircraft, weapons, a campaign and terrain',
    opens: 'aircraft/hawk/hawk.toml',
  },
  {
    folder: 'force-engine',
    title: 'The Force Engine',
    about: 'A TFEM map, and a Dark Forces level in a GOB',
    opens: 'quarry.tfem',
  },
  {
    folder: 'sots',
    title: 'Sword of the Stars',
    about: 'A mod: weapons, ship sections and a tech tree',
    opens: 'TechTree/MasterTechList.tech',
  },
  {
    folder: 'enigma',
    title: 'Enigma: Rising Tide',
    about: 'Two convoy missions and their index',
    opens: 'missions/north-atlantic/slow-convoy.ems',
  },
  {
    folder: 'aetheria',
    title: 'Aetheria',
    about: 'A ship from Blender, with colliders and hardpoints',
    opens: 'skiff.blend',
  },
];

/** Where a sample lies, relative to the page. */
export function sampleModule({ folder }: Sample): string {
  return `samples/${folder}.js`;
}
