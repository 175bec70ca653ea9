campo-minado --seed 1 --echo
