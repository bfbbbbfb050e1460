/** The files that make a folder a pack, and a mission to fly. */
export function packFiles(name: string): Record<string, string> {
  return {
    'manifest.toml': `# The game loads each folder in its mods/ that has this file.

[mod]
name       = "${name}"  # what players see
id         = "${name}"  # its folder, and the start of each id, as in ${name}:swift
version    = "0.1.0"
engine-api = "1.0"
priority   = 100  # where two packs have the same file or id, the higher wins
depends    = []   # the ids of the packs that this one needs
`,
    'REUSE.toml': `# Who made the pack, and what others may do with it.
version = 1

[[annotations]]
path = "**"
SPDX-FileCopyrightText = "The authors of ${name}"
SPDX-License-Identifier = "CC-BY-4.0"  # or "CC0-1.0"
`,
    'missions/first_flight.yaml': `# One against one. You start in the air, with the other aircraft ahead.

name: "First Flight"
map: world
layer: clear
time: { hour: 10, minute: 0 }
wind: { heading: 270, speed: 3 }

sides: [blue, red]

objects:
  - type: ${name}:swift  # the id in entities/swift.toml
    id: player
    side: blue
    pos: [0, 3000, 0]  # metres; the second is the height
    heading: 90
    speed: 180
    player: true

  - type: ${name}:swift
    id: bandit
    side: red
    pos: [4000, 3000, 0]
    heading: 90
    speed: 160
    ai: "lua cruise"  # ai/cruise.lua

triggers:
  - on: destroy(bandit)
    do: mission_success
  - on: destroy(player)
    do: mission_failure
`,
    'ai/cruise.lua': `-- The game calls this on every tick, and moves the controls as it says. This pilot only sets the throttle.
function compute_control(state, tick, dt)
  return { throttle = 0.7 }
end
`,
  };
}
