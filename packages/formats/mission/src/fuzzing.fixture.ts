const phrases = { on: 'trigger', do: 'action', ai: 'ai' };

/** What the fuzzer knows of each format beyond its files: see `Aids` in tools/fuzz. */
export default {
  mission: { phrases },
};
