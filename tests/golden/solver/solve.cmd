campo-minado solve beginner --seed 2
