campo-minado check -
