/** What the fuzzer knows of each format beyond its files: see `Aids` in tools/fuzz. */
export default {
  lev: { grammar: 'lev' },
  o: { grammar: 'o' },
  inf: { grammar: 'inf' },
  gol: { grammar: 'gol' },
  lvl: { grammar: 'lvl' },
  msg: { grammar: 'msg' },
};
