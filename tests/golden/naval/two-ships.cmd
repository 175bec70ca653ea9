batalha-naval --echo --computador facil --seed 1
