campo-minado --board example.txt --echo
