campo-minado generate 4x4/5 --seed 0 --count 2
