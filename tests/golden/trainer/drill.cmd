campo-minado drill 1-2-1 --seed 1 --count 2
