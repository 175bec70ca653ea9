campo-minado analyze -
