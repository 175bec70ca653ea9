campo-minado review -
