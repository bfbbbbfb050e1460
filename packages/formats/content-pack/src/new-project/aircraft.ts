import { wedgeGlb } from '../examples/meshes';

const FLIGHT_MODEL = `# How the Swift flies. The figures are invented. "fl trim" on this file shows what they add up to.

[aircraft]
name        = "Swift"
type        = "fighter"
engine_type = "turbofan"

[flight_model]
mass_kg      = 5200.0  # empty
wing_area_m2 = 20.0
wingspan_m   = 8.5
mac_m        = 2.5     # the mean chord of the wing
fuel_kg      = 1800.0
ixx_kg_m2    = 7000.0  # inertia in roll, pitch and yaw
iyy_kg_m2    = 45000.0
izz_kg_m2    = 50000.0

# Lift: one row for each angle of attack, one column for each Mach number.
[aero.cl_table]
alpha  = [-5, 0, 8, 15, 22]
mach   = [0.3, 0.9]
values = [
    -0.32, -0.38,
     0.05,  0.06,
     0.64,  0.74,
     1.15,  1.25,  # the stall
     0.90,  0.95,
]

# Drag is cd0, plus k times the square of the lift.
[aero.drag_polar]
cd0           = 0.021
k             = 0.12
speedbrake_cd = 0.05
gear_cd       = 0.02

# More drag, near the speed of sound.
[aero.cd_wave]
mach   = [0.8, 0.95, 1.1]
values = [0.0, 0.02, 0.05]

# Stability, and the power of the controls: cm is pitch, cl is roll and cn is yaw.
[aero.moments]
cm_alpha = -0.6
cm_q     = -7.0
cm_de    = -1.0
cl_beta  = -0.1
cl_p     = -0.4
cl_da    =  0.08
cn_beta  =  0.15
cn_r     = -0.3
cn_dr    = -0.08

[aero.limits]
alpha_stall_deg  = 15.0
max_g_structural =  7.5
min_g_structural = -3.0
max_mach         =  1.1

[aero.controls]
max_elevator_deg = 22.0
max_aileron_deg  = 18.0
max_rudder_deg   = 28.0

[engine]
fuel_flow_idle_kg_s = 0.1
fuel_flow_mil_kg_s  = 0.7
fuel_flow_ab_kg_s   = 0.7
spool_time_s        = 3.0

# Thrust in kN: one row for each Mach number, one column for each height.
[engine.mil_thrust]
mach   = [0.0, 0.9]
alt_km = [0.0, 6.0, 12.0]
values = [
    36.0, 22.0, 10.0,
    38.0, 25.0, 12.0,
]
`;

/** An aircraft with a gun and a radar. Its mesh is a wedge, for the author to replace. */
export function aircraftFiles(name: string): Record<string, string | Uint8Array> {
  return {
    'entities/swift.toml': `# The aircraft as missions know it. It names its other parts.

[entity]
id           = "${name}:swift"
name         = "Swift"
category     = "air_vehicle"
max_hp       = 100.0
mesh         = "swift/swift"  # aircraft/swift/swift.glb, a wedge until you export your own
flight_model = "swift/swift"  # aircraft/swift/swift.toml
sensors      = ["${name}:swift_radar", "builtin:eyeball"]

# One of these for each place that holds a weapon.
[[hardpoints]]
slot    = 0
allowed = ["${name}:swift_gun"]
default = "${name}:swift_gun"
`,
    'aircraft/swift/swift.toml': FLIGHT_MODEL,
    'aircraft/swift/swift.glb': wedgeGlb({ nodes: [{ name: 'swift', mesh: 0 }] }),
    'weapons/swift_gun.toml': `# A weapon is found by its id, so its file may have any name.

[weapon]
id       = "${name}:swift_gun"
name     = "20 mm cannon"
type     = "gun"
category = "air-to-air"

[performance]
max_range_nm     = 0.8
max_speed_kts    = 1900.0  # at the muzzle
rate_of_fire_rpm = 1200.0

[warhead]
blast_radius_ft = 4.0
damage          = 5.0  # for each round, out of a target's max_hp

[load]
weight_lb   = 150.0
drag_factor = 0.0  # it is inside the airframe
rounds      = 250
`,
    'sensors/swift_radar.toml': `# A sensor first finds a target with its search cone, and then follows it with its track cone.

[sensor]
id      = "${name}:swift_radar"
name    = "Nose radar"
type    = "radar"
emitter = true  # others can detect it

[search]
az_half_angle_deg = 45.0
el_half_angle_deg = 20.0
max_range_nm      = 20.0
pod               = 0.3  # the chance of detection, for each look

[track]
az_half_angle_deg = 35.0
el_half_angle_deg = 15.0
max_range_nm      = 12.0
pod               = 0.6
lock_hold_s       = 3.0
`,
  };
}
