campo-minado solve --board -
