campo-minado corrigir ep.c
