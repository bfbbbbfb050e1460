fl: 1
format: weapon-def
source: b17fdfcdf18a4f7d551231f9fdfc2891c1b65bf693b8793bba30380444c49eef
value:
  weapon:
    id: demo:tank
    name: Ferry tank
    type: fuel
    category: air-to-ground
  load:
    weight_lb: 20000
    drag_factor: 0.003
    colour: grey
