campo-minado --board example.txt --echo --lang en
