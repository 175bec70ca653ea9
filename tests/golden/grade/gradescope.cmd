campo-minado grade --with sh fixed.sh --report gradescope
