campo-minado check - --lang en
