# A campaign. The first story opens the theater, and the second comes after three sorties.

name: "Coast War"
version: "1.0"
sides: [blue, red]   # side A and side B of the rasters
pilot:
  side: blue
  rank_table: ranks/ranks.toml
  persistent_stats: true

dynamic:
  enabled: true
  theaters:
    - id: coast
      initial_frontline: frontlines/coast_start.png
      frontline_grid: { cols: 24, rows: 20 }
      ground_units:
        blue: { armor: 6 }
        red:  { armor: 2, sam: 2, trucks: 5 }
      templates:
        - { role: strike, file: templates/strike.yaml, weight: 2 }
        - { role: sead,   file: templates/sead.yaml,   requires: enemy_sam }

story:
  - id: first_patrol
    file: missions/first_patrol.yaml
    label: "First Patrol"
    trigger: campaign_start
    locks_dynamic: true
    on_complete:
      unlock: coast
      next: { after_sorties: 3, id: border_watch }

  # Losing this one costs nothing but the advance.
  - id: border_watch
    file: border_watch
    label: "Border Watch"
    theater: coast
    on_complete:
      set_frontline: frontlines/coast_won.png
    on_fail:
      unlock_dynamic: true
