campo-minado play 2x2/1 --fair --start any --seed 1 --echo
