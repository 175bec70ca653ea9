campo-minado --falado jogar
