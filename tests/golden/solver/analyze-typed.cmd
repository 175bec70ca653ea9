campo-minado analyze - --mines 1 --lang en
