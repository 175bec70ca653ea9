campo-minado analyze techniques.mine
