campo-minado play --spoken --lang en --seed 3 --echo
