# The opening story: take off from home and silence the battery on the ridge.

name: "First Patrol"
map: coast
layer: clear
anchor: home
time: { hour: 6, minute: 45 }
wind: { heading: 270, speed: 4.5 }
weather:
  preset: partly_cloudy

sides: [blue, red]

objects:
  # The player, on the runway.
  - type: demo:hawk
    id: lead
    side: blue
    pos: [-900, 0, 0]   # metres east, up and north of home
    heading: 90
    start: ground
    player: true
    loadout: [demo:cannon, "~", demo:tank]

  - type: demo:hawk
    id: wingman
    side: blue
    pos: [-2000, 1500, 500]
    heading: 90
    speed: 160
    ai: "lua patrol"

  # It faces the way that the player comes from.
  - type: demo:sam
    id: battery
    side: red
    pos: [18000, 0, 21000]
    heading: 220
    start: ground
    ai: "sam 12000"

triggers:
  - on: timer(300)
    do: set_weather overcast
  - on: destroy(battery)
    do: mission_success
  - on: destroy(lead)
    do: mission_failure
