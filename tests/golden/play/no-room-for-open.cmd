campo-minado play 3x3/7 --seed 1 --echo
