campo-minado play --resume
