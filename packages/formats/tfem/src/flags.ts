/** Flag names by bit, for each word of flags that a game keeps. An empty name is a bit with no known meaning. */
export type FlagWords = readonly (readonly string[])[];

const bits = (names: string): string[] => names.split(/\s+/).map((name) => (name === '-' ? '' : name));

/** Which bit each named flag has in each game. */
export const FLAG_BITS = {
  'Dark Forces': {
    sector: [
      bits(`Exterior Door MagSeal ExteriorAdjoin IceFloor SnowFloor ExplodingWall Pit PitAdjoin Crushing NoWalls
        LowDamage HighDamage NoSmartObjects SmartObjects Subsector Safe Rendered Player Secret`),
      [],
    ],
    wall: [
      bits(`AdjoinMidTexture LitSign FlipHorizontal ChangeLight AnchorTexture Morph ScrollTop ScrollMid ScrollBot
        ScrollSign HideOnMap NormalOnMap AnchorSign Damage LedgeOnMap DoorOnMap`),
      [],
      bits('AlwaysWalk Solid BlockEnemies BlockShots'),
    ],
  },
  Outlaws: {
    sector: [
      bits(`Exterior Pit ExteriorAdjoin PitAdjoin NoWalls NoSlip VelocityFloorOnly Water Door DoorReverse UseSunAngle
        SwirlFloor SecretArea ReverbLow ReverbMed ReverbHigh - - LowDamage HighDamage DeadlyDamage LowFloorDamage
        HighFloorDamage DeadlyFloorDamage Terminate Secret NoShadeFloor RailPull RailLine HideOnMap SlopedFloor
        SlopedCeiling`),
      [],
    ],
    wall: [
      bits(`AdjoinMidTexture LitSign FlipHorizontal AnchorTexture AnchorSign Tint Morph ScrollTop ScrollMid ScrollBot
        ScrollSign Solid AlwaysWalk BlockEnemies Shatter ShotsPass NoRail HideOnMap AlwaysHideOnMap`),
      [],
    ],
  },
} satisfies Record<string, Record<'sector' | 'wall', FlagWords>>;

export type GameName = keyof typeof FLAG_BITS;

/** The key of a `Flags` block that contains a game's bits that have no name. */
export const UNNAMED_BITS = { 'Dark Forces': 'DarkForcesBits', Outlaws: 'OutlawsBits' } as const;

/** A `Flags` block. */
export type NamedFlags = Readonly<Record<string, boolean | readonly number[] | undefined>>;

/** Names the bits of a game's flag words. `undefined` when none is set. */
export function nameFlags(game: GameName, owner: 'sector' | 'wall', words: readonly number[]) {
  const table: FlagWords = FLAG_BITS[game][owner];
  if (words.length <= table.length && words.every((word) => word === 0)) return undefined;
  const flags: Record<string, boolean | number[]> = {};
  const spare = words.map((word, index) => {
    let rest = word | 0;
    for (const [bit, name] of (table[index] ?? []).entries()) {
      if (name === '' || !(rest & (1 << bit))) continue;
      flags[name] = true;
      rest ^= 1 << bit;
    }
    return rest;
  });
  if (spare.length > table.length || spare.some((word) => word !== 0)) flags[UNNAMED_BITS[game]] = spare;
  return flags;
}

/** Whether a sector's first word of flags has the one of this name. */
export function hasSectorFlag(game: GameName, [word = 0]: readonly number[], name: string): boolean {
  const bit = FLAG_BITS[game].sector[0]?.indexOf(name) ?? -1;
  return bit >= 0 && (word & (1 << bit)) !== 0;
}

/** A game's flag words, unsigned. Flags that the game has no bit for are left out. */
export function packFlags(game: GameName, owner: 'sector' | 'wall', flags: NamedFlags = {}): number[] {
  const table: FlagWords = FLAG_BITS[game][owner];
  const written = flags[UNNAMED_BITS[game]];
  const spare = typeof written === 'object' ? written : [];
  return Array.from({ length: Math.max(table.length, spare.length) }, (_, index) => {
    const names = table[index] ?? [];
    return (
      names.reduce((word, name, bit) => (flags[name] === true ? word | (1 << bit) : word), spare[index] ?? 0) >>> 0
    );
  });
}
