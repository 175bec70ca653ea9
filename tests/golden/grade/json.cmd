campo-minado grade --with sh right.sh fixed.sh missing --report json
