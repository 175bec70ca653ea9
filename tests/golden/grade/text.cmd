campo-minado grade --with sh fixed.sh --report text
