// Rows and columns counted from 0, tabs between the cells, and a cleared screen.
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

bool fault(const string &name) { return string("@FAULTS@").find(name) != string::npos; }

int m, n, z, abertas = 0;
vector<int> mina, aberta;

int conta(int l, int c) {
    int total = 0;
    for (int i = max(l - 1, 0); i <= min(l + 1, m - 1); i++)
        for (int j = max(c - 1, 0); j <= min(c + 1, n - 1); j++) total += mina[i * n + j];
    return total;
}

void abre(int l, int c) {
    if (l < 0 || c < 0 || l >= m || c >= n || aberta[l * n + c]) return;
    aberta[l * n + c] = 1;
    abertas++;
    for (int k = 0; k < 9 && conta(l, c) == 0; k++) abre(l + k / 3 - 1, c + k % 3 - 1);
}

void tela(bool tudo) {
    for (int c = 0; c < n; c++) cout << "\t" << c;
    cout << "\n";
    for (int l = 0; l < m; l++) {
        cout << l;
        for (int c = 0; c < n; c++) {
            if (mina[l * n + c] && (tudo || fault("mines-on-view"))) cout << "\tM";
            else if (tudo || aberta[l * n + c]) cout << "\t" << conta(l, c);
            else cout << "\t-";
        }
        cout << endl;
    }
}

int main() {
    cout << "Digite m, n e z: ";
    cin >> m >> n >> z;
    mina.assign(m * n, 0);
    aberta = mina;
    fill_n(mina.begin(), z, 1);
    if (!fault("first-cells")) shuffle(mina.begin(), mina.end(), mt19937(random_device()()));
    string aviso;
    while (abertas < m * n - z - fault("wins-early")) {
        cout << "\033[2J\033[H" << "Abertas: " << abertas << "/" << m * n - z << "\n";
        tela(false);
        cout << aviso << "> ";
        aviso = "";
        int l, c;
        if (!(cin >> l >> c)) return 0;
        if (fault("swapped")) swap(l, c);
        if (l < 0 || c < 0 || l >= m || c >= n) aviso = "Coordenada fora do campo\n";
        else if (aberta[l * n + c]) aviso = "Voce ja jogou ai\n";
        else if (!mina[l * n + c]) abre(l, c);
        else {
            cout << "KABOOM\n";
            tela(true);
            return 1;
        }
    }
    tela(true);
    cout << "Vitoria!\n";
}
