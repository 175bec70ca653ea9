campo-minado solve --board - --explain --lang en
