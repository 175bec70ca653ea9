campo-minado review v1.save --json
