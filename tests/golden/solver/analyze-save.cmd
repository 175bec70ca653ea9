campo-minado analyze v1.save --lang en
