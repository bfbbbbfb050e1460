/** What the fuzzer knows of each format beyond its files: see `Aids` in tools/fuzz. */
export default {
  lvt: { grammar: 'lvt' },
  obt: { grammar: 'obt' },
};
