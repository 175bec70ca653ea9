campo-minado analyze techniques.mine --json
