batalha-naval --fleet1 fleet-bad.txt
