campo-minado play --fair --board board.txt
