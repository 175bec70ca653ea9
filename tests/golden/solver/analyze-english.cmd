campo-minado analyze techniques.mine --lang en
