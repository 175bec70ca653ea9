batalha-naval --carrier t --computer --seed 2 --echo
