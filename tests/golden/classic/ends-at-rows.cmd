campo-minado
