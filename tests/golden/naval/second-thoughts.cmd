batalha-naval --seed 1 --echo
