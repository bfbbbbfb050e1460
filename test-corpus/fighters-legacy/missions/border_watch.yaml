# Airspace zones are in world coordinates, so this mission has no anchor.

name: "Border Watch"
map: world
layer: clear
time: { hour: 17, minute: 0 }
wind: { heading: 0, speed: 0 }
time_scale: 2.0

sides:
  - { id: blue, allies: [green] }
  - green
  - { id: red, alert: elevated }

objects:
  - type: demo:hawk
    id: lead
    side: blue
    pos: [0, 0, 0]
    alt: 3000
    heading: 0
    player: true

  - type: demo:hawk
    id: intruder
    side: red
    pos: [9000, 2500, 9000]
    heading: 225
    route:
      - [4000, 2500, 4000]
      - [0, 2500, -6000]

airspace_zones:
  - id: harbour
    type: circle
    owner: blue
    center: [0, 0, 0]
    radius: 8000
    policy: intercept
  - id: strait
    type: polygon
    owner: red
    vertices: [[10000, 10000], [30000, 10000], [20000, 25000]]
    alt_ceiling: 9000

cameras:
  shots:
    - { type: orbit, start: 0, duration: 8, target: lead, radius: 120 }
    - { type: static, start: 8, duration: 4, pos: [8500, 2500, 8500], look_at: intruder }

triggers:
  - on: mission_start
    do: spawn(demo:truck,green,200,0,-400)
  - on: destroy(intruder)
    do: mission_success
  - on: timer(900)
    do: mission_failure
