batalha-naval --falado --computador --seed 1 --echo
