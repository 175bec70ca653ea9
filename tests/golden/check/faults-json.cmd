campo-minado check - --json --strict --lang en
