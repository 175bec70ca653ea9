campo-minado check - --input script.txt
