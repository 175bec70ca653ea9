campo-minado play --seed 3 --echo
