campo-minado grade --no-sandbox --with sh right.sh fixed.sh ep.rar --report csv
