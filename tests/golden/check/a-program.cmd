campo-minado conferir ep3.c
