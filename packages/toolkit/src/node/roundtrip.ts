// The laws on a user's files. This entry point needs @fl/testing.
export { type RoundtripReport, roundtripPaths } from '../roundtrip/node/roundtrip';
