batalha-naval fleet --seed 1
