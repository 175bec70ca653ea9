campo-minado --lang en
