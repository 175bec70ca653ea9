campo-minado --seed 1
