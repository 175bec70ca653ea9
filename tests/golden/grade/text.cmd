campo-minado grade --no-sandbox --with sh fixed.sh --report text
