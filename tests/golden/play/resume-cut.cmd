campo-minado play --resume cut.save
