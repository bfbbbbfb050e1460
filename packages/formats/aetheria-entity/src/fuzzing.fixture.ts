/** What the fuzzer knows of each format beyond its files: see `Aids` in tools/fuzz. */
export default {
  'aetheria-prefab': { grammar: '../../../base/json/src/json' },
};
