campo-minado treinar 1-1 --avancar --seed 1 --echo
