/** The least `REUSE.toml` that the game's validator accepts, for the examples of diagnostics. */
export const REUSE_EXAMPLE = 'version = 1\n\n[[annotations]]\npath = "**"\nSPDX-License-Identifier = "CC0-1.0"\n';
