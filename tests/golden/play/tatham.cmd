campo-minado play --board tatham.txt
