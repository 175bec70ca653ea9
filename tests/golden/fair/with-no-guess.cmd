campo-minado play --fair --sem-chute
