/** The `fl.toml` of a new project. `bases` are paths from its folder. */
export function settingsFile(bases: readonly string[]): string {
  const base =
    bases.length > 0 ? `base = [${bases.map((path) => JSON.stringify(path)).join(', ')}]` : '# base = ["../game-data"]';
  return `# Settings of fl for this folder. The game does not read this file.
version = 1

# The game's data or other mods that this one is layered over, highest first.
${base}

# Files whose problems fl check does not report.
# ignore = ["drafts/"]

# fl build ships what the game loads, with licences and credits. These lists change that.
[build]
include = []  # such as "docs/guide.pdf"
exclude = []  # such as "*_old.*"
`;
}
