batalha-naval --fleet1 fleet-packed.txt --fleet2 fleet-edges.txt --seed 1 --computer hard
