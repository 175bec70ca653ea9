campo-minado generate 256x9/1 --format mbf
