campo-minado --mines-at "1,1 1,2 1,3 2,1 4,2"
