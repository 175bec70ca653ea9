batalha-naval --fleet2 fleet-edges.txt --echo
