campo-minado --board example.txt
