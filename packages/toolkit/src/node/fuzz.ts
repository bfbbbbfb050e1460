// Tests of other people's parsers. Like `/generate`, this entry point needs @fl/testing and fast-check.
export {
  compareWithReferences,
  type OracleDifference,
  type OracleOptions,
  type OracleReport,
} from '../fuzz/node/oracle';
export { failureName, fuzzProgram, type ProgramOptions } from '../fuzz/node/program';
