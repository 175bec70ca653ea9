// NetBeans: a package, cmd /c cls, Thread.sleep, a shuffle, and an action asked after the cell.
package campominado2;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Mateus {
    static final String FAULTS = "@FAULTS@";
    static int m, n;
    static boolean[][] mina;
    static char[][] tela;

    static int conta(int i, int j) {
        int total = 0;
        for (int a = Math.max(i - 1, 0); a <= Math.min(i + 1, m - 1); a++)
            for (int b = Math.max(j - 1, 0); b <= Math.min(j + 1, n - 1); b++) total += mina[a][b] ? 1 : 0;
        return total;
    }

    static void abre(int i, int j) {
        if (i < 0 || j < 0 || i >= m || j >= n + (FAULTS.contains("flood-past-edge") ? 1 : 0) || tela[i][j] != '-') return;
        tela[i][j] = (char) ('0' + conta(i, j));
        for (int k = 0; k < 9 && tela[i][j] == '0' && !FAULTS.contains("no-flood"); k++) abre(i + k / 3 - 1, j + k % 3 - 1);
    }

    static int mostra() throws Exception {
        new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
        int fechadas = 0;
        for (int i = 0; i < m; i++) {
            StringBuilder linha = new StringBuilder(String.format("%02d | ", i + 1));
            for (char c : tela[i]) {
                linha.append(c).append("  ");
                fechadas += c == '-' ? 1 : 0;
            }
            System.out.println(linha);
        }
        return fechadas;
    }

    public static void main(String[] args) throws Exception {
        Scanner ler = new Scanner(System.in);
        System.out.println("Digite o total de linhas");
        m = ler.nextInt();
        System.out.println("Digite o total de colunas");
        n = ler.nextInt();
        System.out.println("Digite o total de bombas");
        int z = ler.nextInt();
        mina = new boolean[m][n];
        tela = new char[m][n];
        List<Integer> casas = new ArrayList<>();
        for (int k = 0; k < m * n; k++) {
            casas.add(k);
            tela[k / n][k % n] = '-';
        }
        Collections.shuffle(casas);
        for (int k : casas.subList(0, z)) mina[k / n][k % n] = true;
        while (mostra() > z) {
            System.out.println("Digite a linha e a coluna");
            int i = ler.nextInt() - 1, j = ler.nextInt() - 1;
            if (!FAULTS.contains("no-check") && (i < 0 || j < 0 || i >= m || j >= n)) {
                System.out.println("Essa casa não existe");
                Thread.sleep(2000);
                continue;
            }
            System.out.println("1 para cavar, 2 para desistir da casa");
            if (ler.nextInt() != 1) continue;
            if (tela[i][j] != '-') {
                System.out.println("Você já cavou aí");
            } else if (mina[i][j]) {
                for (int k = 0; k < m * n; k++) tela[k / n][k % n] = mina[k / n][k % n] ? '@' : (char) ('0' + conta(k / n, k % n));
                mostra();
                System.out.println("Já era!");
                return;
            } else {
                abre(i, j);
            }
        }
        System.out.println("Zerou!");
    }
}
