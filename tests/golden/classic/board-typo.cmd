campo-minado --board typo.txt
