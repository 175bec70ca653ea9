campo-minado --board a[2Jb
