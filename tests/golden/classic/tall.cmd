campo-minado --mines-at "2,1 11,3"
