campo-minado generate 2x4/3 --no-guess --first 1,1
