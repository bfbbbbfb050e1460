export const GRAVITY = 9.806_65;
export const SEA_LEVEL_DENSITY = 1.225;
/** Above this the game has a vacuum. */
export const TOP_OF_ATMOSPHERE_M = 86_000;

const GAS_CONSTANT = 287.05;
const HEAT_CAPACITY_RATIO = 1.4;

/** The 1976 standard atmosphere: where each layer ends, and how much warmer it gets with each metre. */
const LAYERS = [
  { top: 11_000, gradient: -0.0065 },
  { top: 20_000, gradient: 0 },
  { top: 32_000, gradient: 0.001 },
  { top: 47_000, gradient: 0.0028 },
  { top: 51_000, gradient: 0 },
  { top: 71_000, gradient: -0.0028 },
  { top: TOP_OF_ATMOSPHERE_M, gradient: -0.002 },
];

/** In kg/m3 and m/s. */
export interface Air {
  density: number;
  speedOfSound: number;
}

/** The air at an altitude in metres. Below sea level it is that of sea level. */
export function airAt(altitude: number): Air {
  let temperature = 288.15;
  let pressure = 101_325;
  let bottom = 0;
  for (const { top, gradient } of LAYERS) {
    const depth = Math.min(altitude, top) - bottom;
    if (depth <= 0) break;
    const above = temperature + gradient * depth;
    if (gradient === 0) pressure *= Math.exp((-GRAVITY * depth) / (GAS_CONSTANT * temperature));
    else pressure *= (above / temperature) ** (-GRAVITY / (gradient * GAS_CONSTANT));
    temperature = above;
    bottom = top;
  }
  return {
    density: altitude < TOP_OF_ATMOSPHERE_M ? pressure / (GAS_CONSTANT * temperature) : 0,
    speedOfSound: Math.sqrt(HEAT_CAPACITY_RATIO * GAS_CONSTANT * temperature),
  };
}
