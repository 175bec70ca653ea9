campo-minado play medio --seed 4 --first 8,8 --echo
