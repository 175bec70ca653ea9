campo-minado play --board example.txt --color always --lang en
