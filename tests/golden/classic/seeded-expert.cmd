campo-minado --seed 7
