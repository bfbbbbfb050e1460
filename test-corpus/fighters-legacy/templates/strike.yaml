# A truck behind the lines.
template:
  role: strike
  fills:
    - target_area: { from: frontline, side: enemy }
    - ingress:     { from: frontline, side: friendly }
    - opfor:       { from: ground_units, side: enemy }

name: "Strike: ${target_area.name}"
map: coast
layer: clear
time: { hour: 10, minute: 15 }
wind: { heading: 180, speed: 3 }
sides: [blue, red]

objects:
  - type: demo:hawk
    id: lead
    side: blue
    pos: [0, 0, 0]   # required, though lat, lon and alt replace it
    lat: ${ingress.lat}
    lon: ${ingress.lon}
    alt: 3500
    heading: 0
    player: true

  # One of the ${opfor.count} units that the enemy has left.
  - type: demo:truck
    id: target
    side: red
    pos: ${target_area.pos}
    heading: 90
    start: ground

triggers:
  - on: destroy(target)
    do: mission_success
  - on: destroy(lead)
    do: mission_failure
