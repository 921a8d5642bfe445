bound_before(approx, about).
unit_name(furlongs, furlong).
unit_size(furlong, length, 201.168).     % in metres
tolerance(hedge, 5).                     % "about 40" is now 38 to 42
