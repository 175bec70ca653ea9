campo-minado review v1.save --lang en
