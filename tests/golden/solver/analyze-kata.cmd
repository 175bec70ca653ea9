campo-minado analyze kata.txt
