campo-minado analyze example.txt
