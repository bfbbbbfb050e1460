import type { Format } from '@fl/core';
import type { Field } from '@fl/core/schema';
import { type Draw, type Fillers, fill } from '@fl/testing';
import * as formats from './index';
import { STATES } from './playlist';

function filled<V>(draw: Draw, format: Format<V>, fillers: Fillers): V {
  return fill(draw, format.schema as Field<V>, { name: () => draw.phrase(), ...fillers });
}

const defId = (draw: Draw) => () => `demo:${draw.name()}`;

export function airport(draw: Draw): formats.Airport {
  const value = filled(draw, formats.airport, {
    id: defId(draw),
    ...Object.fromEntries(['lat', 'lon', 'world_x', 'world_z'].map((key) => [key, () => undefined])),
    heading_deg: () => draw.integer(0, 359),
    length_m: () => draw.integer(600, 4000),
    width_m: () => draw.integer(20, 60),
  });
  const place = draw.chance()
    ? { world_x: draw.integer(-9000, 9000), world_z: draw.integer(-9000, 9000) }
    : { lat: draw.number(-89, 89, 4), lon: draw.number(-180, 180, 4) };
  Object.assign(value.airport, place);
  if (!value.runway?.length) value.airport.accepts_landings = false;
  return value;
}

export function gameMode(draw: Draw): formats.GameMode {
  const team = () => ({ id: draw.name(), ...draw.optional({ name: draw.phrase(), capacity: draw.integer(2, 32) }) });
  return filled(draw, formats.gameMode, {
    'mode.id': defId(draw),
    teams: () => (draw.chance() ? { use_mission_sides: false, team: draw.list(2, 4, team) } : {}),
    points_per_kill: () => draw.integer(1, 100),
    time_limit_min: () => draw.number(10, 120),
    warmup_s: () => draw.number(0, 300),
  });
}

export function hudLayout(draw: Draw): formats.HudLayout {
  const value = filled(draw, formats.hudLayout, { scale: () => draw.number(0.5, 2) });
  return { ...value, elements: [{ id: 'airspeed', pos: [0.1, 0.5] }, ...(value.elements ?? [])] };
}

export function livery(draw: Draw): formats.Livery {
  const maps = () => Object.fromEntries(draw.some(['diffuse', 'normal', 'orm'], 1).map((map) => [map, draw.name()]));
  return {
    livery: { name: draw.phrase(), aircraft: defId(draw)() },
    textures: Object.fromEntries(draw.list(1, 4, () => [draw.name(), maps()])),
  };
}

export function manifest(draw: Draw): formats.Manifest {
  const hash = () => draw.integer(0, 0xffff_ffff).toString(16).padStart(8, '0').repeat(8);
  return filled(draw, formats.manifest, {
    version: () => `${draw.integer(0, 3)}.${draw.integer(0, 20)}.0`,
    'engine-api': () => draw.pick(['1.0', '1', '1.2']),
    'signed-by': () => draw.pick(['community', 'maintainer']),
    files: () => Object.fromEntries(draw.list(0, 3, () => [`weapons/${draw.name()}.toml`, hash()])),
  });
}

export function playlist(draw: Draw): formats.Playlist {
  const states = draw.shuffled(STATES);
  const value = filled(draw, formats.playlist, { id: () => states.pop(), duration_s: () => draw.number(0.5, 8) });
  for (const state of value.states) state.tracks = draw.list(1, 4, () => `music/${draw.name()}`);
  return value;
}

export function rankTable(draw: Draw): formats.RankTable {
  let score = 0;
  return filled(draw, formats.rankTable, {
    title: () => draw.phrase(),
    icon: () => `ranks/${draw.name()}.png`,
    min_score() {
      score += draw.integer(1, 5000);
      return score;
    },
  });
}

export function theater(draw: Draw): formats.Theater {
  const south = draw.integer(-80, 60);
  const west = draw.integer(-179, 179);
  const east = west + draw.integer(1, 40);
  const bounds = {
    min_lat: south,
    min_lon: west,
    max_lat: draw.number(south + 1, south + 20),
    max_lon: east > 180 ? east - 360 : east,
  };
  return filled(draw, formats.theater, { bounds: () => bounds });
}

export function unit(draw: Draw): formats.Unit {
  return filled(draw, formats.unit, {
    weapon_id: defId(draw),
    emitter_id: defId(draw),
    'targets[]': () => draw.pick(['air', 'ground', 'sea']),
    script: () => `ai/${draw.name()}.lua`,
  });
}

export function zonePolicy(draw: Draw): formats.ZonePolicy {
  const row = () => ({
    warning_dwell: draw.number(0, 30),
    intercept_dwell: draw.number(30, 120),
    hostile_dwell: draw.number(120, 600),
    ...draw.optional({ compliance_reset: draw.chance(), compliance_cooldown: draw.integer(0, 600) }),
  });
  return {
    policy: { id: draw.name(), name: draw.phrase() },
    escalation: { peacetime: row(), elevated: row(), conflict: row(), war_state: row() },
  };
}
