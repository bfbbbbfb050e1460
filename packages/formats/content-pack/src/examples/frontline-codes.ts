import { type Explanation, Sample } from '@fl/core/format';
import { REUSE_EXAMPLE } from '@fl/fighters-common/internal';
import { blank } from '@fl/frontline-png';

const RASTER = 'frontlines/start.png';
const raster = (cols: number, rows: number) => () => blank({ cols, rows }).bytes();

/** A pack with a campaign in one theater. */
export const coast = new Sample({
  'manifest.toml': '[mod]\nname = "Demo"\nid = "demo"\nversion = "1.0"\nengine-api = "1.0"\npriority = 10\n',
  'REUSE.toml': REUSE_EXAMPLE,
  'theaters/coast.toml': `[theater]
id     = "coast"
name   = "The Coast"
bounds = { min_lat = 36.0, min_lon = -117.0, max_lat = 38.0, max_lon = -114.0 }
`,
  'missions/war.yaml': `name: War
sides: [blue, red]
dynamic:
  enabled: false
  theaters:
    - id: coast
      initial_frontline: ${RASTER}
      frontline_grid: { cols: 24, rows: 20 }
story:
  - { id: opening, file: missions/opening.yaml, trigger: campaign_start }
`,
  'missions/opening.yaml': `name: Opening
map: coast
layer: clear
time: { hour: 9, minute: 0 }
wind: { heading: 270, speed: 5 }
anchor: home
sides: [blue, red]
objects:
  - { type: "builtin:debug-entity", id: lead, side: blue, pos: [0, 3000, 0], heading: 0, player: true }
triggers:
  - { on: timer(60), do: mission_success }
`,
  [RASTER]: raster(24, 20),
});

export const frontlineCodes = {
  'frontline/pixel-scale': {
    severity: 'warning',
    meaning:
      "A theater's bounds and its frontline_grid give a pixel size below 5 km or above 15 km. With larger pixels, the front looks like a staircase. Smaller pixels take more work to paint and add nothing.",
    example: coast.brokenBy('max_lat = 38.0', 'max_lat = 48.0'),
  },
  'frontline/wrong-size': {
    severity: 'error',
    meaning:
      "A raster does not have the size of its theater's frontline_grid, so the game rejects the campaign. If all of the theater's rasters have the same size, fl reports the grid instead.",
    example: coast.brokenWith(
      { [RASTER]: raster(20, 24) },
      { bad: '20 × 24 pixels for a grid of 24 columns and 20 rows.', good: '24 × 20 pixels.' },
    ),
  },
} satisfies Record<string, Explanation>;
