campo-minado records
