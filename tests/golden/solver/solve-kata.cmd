campo-minado solve --board kata.txt
