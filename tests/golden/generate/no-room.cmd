campo-minado generate 3x3/1 --no-guess --first 2,2
