batalha-naval fleet --seed 1 --count 2 --carrier t
