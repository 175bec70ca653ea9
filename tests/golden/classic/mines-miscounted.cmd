campo-minado --mines-at 1,1
