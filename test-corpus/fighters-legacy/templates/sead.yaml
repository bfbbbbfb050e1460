# Holes are filled as text, so they can stand between brackets, which YAML alone would not allow.
template:
  role: sead
  fills:
    - target_area: { from: frontline, side: enemy }
    - ingress:     { from: frontline, side: friendly }

name: Suppression in ${theater.id}
map: coast
layer: clear
time: { hour: 15, minute: 30 }
wind: { heading: 200, speed: 6 }
sides: [blue, red]

objects:
  - type: demo:hawk
    id: lead
    side: blue
    pos: [0, 0, 0]
    lat: ${ingress.lat}
    lon: ${ingress.lon}
    alt: 2000
    heading: 0
    player: true
    loadout: [demo:cannon, demo:dart, demo:dart]

  - type: demo:sam
    id: battery
    side: red
    pos: [${target_area.x}, ${target_area.y}, ${target_area.z}]
    heading: 180
    start: ground
    ai: "sam 12000"

triggers:
  - on: destroy(battery)
    do: mission_success
  - on: timer(720)
    do: mission_failure
