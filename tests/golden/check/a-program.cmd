campo-minado conferir ep.c
