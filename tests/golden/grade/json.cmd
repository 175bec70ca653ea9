campo-minado grade --no-sandbox --with sh right.sh fixed.sh missing --report json
