campo-minado --mines-at 4,1
