campo-minado play --resume v1.save --echo
