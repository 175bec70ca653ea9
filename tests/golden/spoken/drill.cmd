campo-minado treinar 1-2 --falado --seed 1 --count 1 --echo
