campo-minado play 51x50/9 --fair
