campo-minado play --fair --spoken --lang en --seed 3 --first 5,5 --echo
