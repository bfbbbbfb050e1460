const KEYS = {
  atc: 'hold_short cleared_takeoff cleared_to_land go_around contact_approach roger unable taxi_to_parking',
  lso: 'on_glideslope high low fast slow wave_off good_trap',
  crew: 'say_again no_aircraft shut_down_first no_base refueled rearmed repaired',
  wingman:
    'check_in no_joy no_flight unavailable say_again not_lead engaged engaging rejoining covering weapons_hold rtb copy',
  lead: 'attack_my_target engage_bandits rejoin cover_me hold_fire return_to_base say_again',
};

export const RADIO_FOLDER = 'audio/radio';

/** The lines that the game asks for, each as `<group>.<key>.ogg` in the radio folder. */
export const VOICE_LINES: readonly string[] = Object.entries(KEYS).flatMap(([group, keys]) =>
  keys.split(' ').map((key) => `${group}.${key}`),
);
