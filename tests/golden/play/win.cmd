campo-minado play --board example.txt --echo
