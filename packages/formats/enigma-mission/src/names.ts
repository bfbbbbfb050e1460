// A file holds a name's place in its list, counted from 0, so the order of each list is part of the format.

export const WEATHERS = ['random', 'calm', 'running', 'choppy', 'rolling', 'rough', 'heavy', 'stormy'] as const;
export const VEHICLES = ['boat', 'plane'] as const;
export const PLANE_TYPES = ['bomber', 'fighter'] as const;
export const BOAT_TYPES = [
  'submarine',
  'subHunter',
  'merchant',
  'corvette',
  'destroyer',
  'tanker',
  'destroyerEscort',
  'oiler',
  'battleship',
] as const;
export const CLASSES = ['typeVII', 'typeIX', 'typeVIIMilchCow'] as const;
export const VARIANTS = ['A', 'B', 'C'] as const;
export const FACTIONS = ['generic', 'american', 'german', 'pal'] as const;
export const SIDES = ['friend', 'enemy'] as const;
export const AMMO_SLOTS = [
  'torpedoes',
  'ironBombs',
  'depthCharges',
  'hedgehogs',
  'mines',
  'deckGun3in',
  'deckGun4in',
  'deckGun5in',
  'aaGun20mm',
  'aaGun40mm',
  'aaGun50cal',
  'deckGun15in',
] as const;
export const ORDERS = [
  'protect',
  'destroy',
  'capture',
  'dock',
  'escort',
  'disable',
  'rescue',
  'rendezvous',
  'location',
  'hold',
] as const;
export const MESSAGE_TYPES = ['information', 'warning', 'failure', 'success'] as const;
export const RANGE_TYPES = ['taskGroup', 'combatLine', 'coordinates'] as const;
export const RATIO_TARGETS = ['health', 'groupCount', 'coordinates'] as const;
export const ACTION_TYPES = ['taskGroup', 'objective'] as const;
export const DESTINATION_TYPES = ['taskGroup', 'location'] as const;

/** Clockwise from north. A file holds these as letters. */
export const COMPASS_POINTS = [
  'N',
  'NNE',
  'NE',
  'ENE',
  'E',
  'ESE',
  'SE',
  'SSE',
  'S',
  'SSW',
  'SW',
  'WSW',
  'W',
  'WNW',
  'NW',
  'NNW',
] as const;
