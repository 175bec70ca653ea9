campo-minado --board example.txt --color always
