campo-minado solve --board example.txt --first 3,4 --explain
