campo-minado jogar --falado --seed 3 --echo
