// Cells numbered from 0, as the prompt says, and a last board that adds only the mines.
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

static bool fault(const string &name) { return string("@FAULTS@").find(name) != string::npos; }

class Campo {
    int h, w;
    vector<int> mina, aberto;

  public:
    int abertas = 0;

    Campo(int h, int w, int k) : h(h), w(w), mina(h * w), aberto(h * w) {
        fill_n(mina.begin(), k, 1);
        if (!fault("no-shuffle")) shuffle(mina.begin(), mina.end(), mt19937(random_device()()));
        for (int p = 0; p < h * w && fault("debug-list"); p++)
            if (mina[p]) cout << "mina em " << p / w << "," << p % w << "\n";
    }
    bool dentro(int y, int x) const { return y >= 0 && x >= 0 && y < h && x < w; }
    bool temMina(int y, int x) const { return dentro(y, x) && mina[y * w + x]; }
    bool jaAberto(int y, int x) const { return aberto[y * w + x]; }
    int conta(int y, int x) const {
        int total = 0;
        for (int d = 0; d < 9; d++) total += temMina(y + d / 3 - 1, x + d % 3 - 1);
        return total;
    }
    void revela(int y, int x) {
        if (!dentro(y, x) || jaAberto(y, x)) return;
        aberto[y * w + x] = 1, abertas++;
        for (int d = 0; d < 9 && !conta(y, x); d++)
            if (d % 2 || !fault("four-way")) revela(y + d / 3 - 1, x + d % 3 - 1);
    }
    void desenha(bool fim) const {
        cout << "    ";
        for (int x = 0; x < w; x++) cout << x << ' ';
        cout << "\n  ╔" << "═" << "╗\n";
        for (int y = 0; y < h; y++) {
            cout << y << " ║ ";
            for (int x = 0; x < w; x++)
                cout << (fim && temMina(y, x) ? 'X' : !jaAberto(y, x) ? '#' : conta(y, x) ? char('0' + conta(y, x)) : '.') << ' ';
            cout << "║\n";
        }
    }
};

int main() {
    int h, w, k, y, x;
    cout << "Linhas e colunas: ";
    cin >> h >> w;
    cout << "Minas: ";
    cin >> k;
    Campo campo(h, w, k);
    while (campo.abertas < h * w - k - fault("wins-early")) {
        cout << "Livres: " << h * w - k - campo.abertas << endl;
        campo.desenha(false);
        cout << "Jogada (linha e coluna, a partir de 0): ";
        if (!(cin >> y >> x)) return 0;
        if (!campo.dentro(y, x)) cout << "Fora do campo." << endl;
        else if (campo.jaAberto(y, x)) cout << "Repetida." << endl;
        else if (!campo.temMina(y, x)) campo.revela(y, x);
        else {
            cout << "Explodiu!" << endl;
            campo.desenha(true);
            return 0;
        }
    }
    cout << "Vitoria!" << endl;
}
