campo-minado check notes.txt
