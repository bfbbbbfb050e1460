/** 10 t, with CL = alpha / 10° up to the stall at 15°, and the same thrust everywhere. */
export const BRICK = `[aircraft]
name = "Brick"
type = "fighter"
engine_type = "turbojet"
[flight_model]
mass_kg = 8000
fuel_kg = 2000
wing_area_m2 = 25
wingspan_m = 9
mac_m = 3
ixx_kg_m2 = 9000
iyy_kg_m2 = 60000
izz_kg_m2 = 66000
[aero]
cl_table = { alpha = [-5, 0, 15, 25], mach = [0, 1], values = [-0.5, -0.5, 0, 0, 1.5, 1.5, 1, 1] }
drag_polar = { cd0 = 0.02, k = 0.1, speedbrake_cd = 0, gear_cd = 0 }
moments = { cm_alpha = -0.6, cm_q = -7, cm_de = -1, cl_beta = -0.1, cl_p = -0.4, cl_da = 0.1, cn_beta = 0.1, cn_r = -0.3, cn_dr = -0.1 }
controls = { max_elevator_deg = 20, max_aileron_deg = 20, max_rudder_deg = 20 }
[aero.limits]
alpha_stall_deg = 15
max_g_structural = 6
min_g_structural = -3
max_mach = 3
[engine]
fuel_flow_idle_kg_s = 0.1
fuel_flow_mil_kg_s = 1
fuel_flow_ab_kg_s = 1
spool_time_s = 3
mil_thrust = { mach = [0, 1], alt_km = [0, 10], values = [50, 50, 50, 50] }
`;
