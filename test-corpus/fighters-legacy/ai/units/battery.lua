-- Stays where it is.
function compute_control(state, tick, dt)
  return {}
end
