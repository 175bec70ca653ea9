batalha-naval --echo
