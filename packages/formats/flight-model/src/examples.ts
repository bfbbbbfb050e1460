export const JET = `[aircraft]
name        = "Hawk"
type        = "fighter"
engine_type = "turbofan"

[flight_model]
mass_kg      = 6500.0
wing_area_m2 = 24.0
wingspan_m   = 9.0
mac_m        = 3.0
fuel_kg      = 2400.0
ixx_kg_m2    = 9000.0
iyy_kg_m2    = 60000.0
izz_kg_m2    = 66000.0

[aero.cl_table]
alpha  = [-5.0, 0.0, 16.0, 24.0]
mach   = [0.3, 0.9]
values = [
    -0.30, -0.36,
     0.04,  0.05,
     1.15,  1.30,
     0.85,  0.90,
]

[aero.drag_polar]
cd0           = 0.019
k             = 0.13
speedbrake_cd = 0.05
gear_cd       = 0.02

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
alpha_stall_deg  = 16.0
max_g_structural =  8.0
min_g_structural = -3.0
max_mach         =  1.2

[aero.controls]
max_elevator_deg = 22.0
max_aileron_deg  = 18.0
max_rudder_deg   = 28.0

[engine]
fuel_flow_idle_kg_s = 0.1
fuel_flow_mil_kg_s  = 0.9
fuel_flow_ab_kg_s   = 2.7
spool_time_s        = 3.0

[engine.mil_thrust]
mach   = [0.0, 0.9]
alt_km = [0.0, 6.0, 12.0]
values = [
    48.0, 29.0, 13.0,
    52.0, 34.0, 16.0,
]
`;

export const QUAD = `[aircraft]
name = "Gnat"
type = "multirotor"

[flight_model]
mass_kg   = 8.0
fuel_kg   = 2.0
ixx_kg_m2 = 0.4
iyy_kg_m2 = 0.4
izz_kg_m2 = 0.7

[multirotor]
rotor_count        = 4
rotor_thrust_max_n = 50.0
rotor_arm_m        = 0.3
yaw_torque_nm      = 5.0
`;
