/** What the fuzzer knows of each format beyond its files: see `Aids` in tools/fuzz. */
export default {
  'sots-braces': { grammar: 'braces/braces' },
  'sots-section': { grammar: 'braces/braces' },
  'sots-weapon': { grammar: 'braces/braces' },
  'sots-tech-tree': { grammar: 'braces/braces', phrases: { allows: 'tech/allows' } },
  'sots-default-weapons': { grammar: 'rows/rows' },
  'sots-manifest': { grammar: 'rows/rows' },
  'sots-turrets': { grammar: 'rows/rows' },
  'sots-strings': { grammar: '../../../base/csv/src/csv' },
};
