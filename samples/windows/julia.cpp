// Visual Studio: a class, <random>, a board placed with the cursor, and an offer of another game.
#include "stdafx.h"
#include <iostream>
#include <random>
#include <string>
#include <vector>
#include <windows.h>
#define FAULT(name) (std::string("@FAULTS@").find(name) != std::string::npos)
using namespace std;

void gotoxy(short x, short y) { SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), COORD{x, y}); }

class Campo {
    vector<vector<int>> valor;
    vector<vector<bool>> aberta;

public:
    int m, n, livres;

    Campo(int m, int n, int z) : valor(m, vector<int>(n)), aberta(m, vector<bool>(n)), m(m), n(n), livres(m * n - z) {
        random_device fonte;
        mt19937 sorteio(fonte());
        uniform_int_distribution<int> linha(FAULT("no-first-row") ? 1 : 0, m - 1), coluna(0, n - 1);
        while (z > 0) {
            int i = linha(sorteio), j = coluna(sorteio);
            if (valor[i][j] < 0) continue;
            valor[i][j] = -1, z--;
            for (int a = i - 1; a <= i + 1; a++)
                for (int b = j - 1; b <= j + 1; b++)
                    if (dentro(a, b) && valor[a][b] >= 0) valor[a][b]++;
        }
    }
    bool dentro(int i, int j) { return i >= 0 && j >= 0 && i < m && j < n; }
    bool vista(int i, int j) { return aberta.at(i).at(j); }
    bool mina(int i, int j) { return valor[i][j] < 0; }
    void abre(int i, int j) {
        if (!dentro(i, j) || aberta[i][j]) return;
        aberta[i][j] = true, livres--;
        for (int k = 0; k < 9 && valor[i][j] == 0; k++) abre(i + k / 3 - 1, j + k % 3 - 1);
    }
    void desenha(bool tudo) {
        system("cls");
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                gotoxy(10 + 4 * j, 2 + i);
                cout << '[' << (!tudo && !aberta[i][j] ? "#" : mina(i, j) ? "*" : to_string(valor[i][j])) << ']';
            }
        gotoxy(0, 3 + m);
    }
};

int main() {
    SetConsoleOutputCP(CP_UTF8);
    char outra;
    do {
        int m, n, z;
        cout << "Dimensões do tabuleiro (ex.: 5 7): ";
        cin >> m >> n;
        cout << "Nº de minas: ";
        cin >> z;
        Campo campo(m, n, z);
        bool vivo = true;
        while (vivo && campo.livres > (FAULT("wins-early") ? 1 : 0)) {
            campo.desenha(false);
            int i, j;
            cout << "Sua vez (linha coluna): ";
            cin >> i >> j;
            while ((!FAULT("no-check") && !campo.dentro(i - 1, j - 1)) || campo.vista(i - 1, j - 1)) {
                cout << "Aí não dá, escolha de novo: ";
                cin >> i >> j;
            }
            vivo = !campo.mina(i - 1, j - 1);
            if (vivo) campo.abre(i - 1, j - 1);
        }
        campo.desenha(true);
        cout << (vivo ? "Você não explodiu. Vitória!" : "Que pena!") << "\nMais uma (S/N)? ";
        cin >> outra;
    } while (outra == 'S' || outra == 's');
    return 0;
}
