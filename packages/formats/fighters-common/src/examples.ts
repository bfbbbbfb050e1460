/** The smallest `REUSE.toml` that the game's validator accepts. The examples of diagnostics use it. */
export const REUSE_EXAMPLE = 'version = 1\n\n[[annotations]]\npath = "**"\nSPDX-License-Identifier = "CC0-1.0"\n';
