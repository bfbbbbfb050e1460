/** What the fuzzer knows of each format beyond its files: see `Aids` in tools/fuzz. */
export default {
  gltf: { grammar: '../../../base/json/src/json' },
  lua: { grammar: 'script/lua' },
};
