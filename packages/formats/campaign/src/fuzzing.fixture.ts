const SAVE = `sorties=2
rng=12345
dynamic_counter=3
completed=dawn
story=dusk;1;0;1;after_sorties:2
theater=coast;frontlines/coast.png;1;red/armor=4,blue/sam=2
`;
const MISSION = '../../mission/src';

/** What the fuzzer knows of each format beyond its files: see `Aids` in tools/fuzz. */
export default {
  template: { phrases: { on: `${MISSION}/trigger`, do: `${MISSION}/action`, ai: `${MISSION}/ai` } },
  campaign: { phrases: { trigger: 'campaign/trigger' } },
  'campaign-save': { grammar: 'save/save', sample: SAVE },
};
