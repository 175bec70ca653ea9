campo-minado generate 3x5/2 --seed 1 --start open --first 1,1 --format mbf-hex
