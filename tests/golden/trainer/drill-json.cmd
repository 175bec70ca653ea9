campo-minado drill --seed 1 --count 9 --json
