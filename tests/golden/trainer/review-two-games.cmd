campo-minado review - --lang en
