campo-minado --mines-at "1,2 3,11"
