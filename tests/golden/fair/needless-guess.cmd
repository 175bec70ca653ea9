campo-minado jogar --justo --seed 3 --first 5,5 --echo
