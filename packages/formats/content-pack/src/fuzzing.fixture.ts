/** What the fuzzer knows of each format beyond its files: see `Aids` in tools/fuzz. */
export default {
  gltf: { grammar: 'mesh/json' },
  lua: { grammar: 'script/lua' },
};
