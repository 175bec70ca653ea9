campo-minado --mines-at 3,1
