campo-minado analyze --mines 1 -
