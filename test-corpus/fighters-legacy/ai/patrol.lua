-- Flies a wide circle. A global in a comment is no finding, and nor is "global" in a string.
local BANK = 0.15

function compute_control(state, tick, dt)
  return { throttle = 0.8, aileron = tick < 60 and BANK or 0 }
end
