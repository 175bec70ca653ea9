import java.util.Random;
import java.util.Scanner;

/** A menu around the game, and cells in brackets. */
public class Tiago {
    static final String FAULTS = "@FAULTS@";
    static final Scanner IN = new Scanner(System.in);
    static int[][] valor;
    static boolean[][] aberta;

    static int pede(String texto) {
        System.out.print(texto);
        return Integer.parseInt(IN.nextLine().trim());
    }

    static boolean existe(int i, int j) {
        return i >= 0 && j >= 0 && i < valor.length && j < valor[0].length;
    }

    static int abre(int i, int j) {
        if (!existe(i, j) || aberta[i][j]) return 0;
        aberta[i][j] = true;
        int total = 1;
        for (int d = 0; d < 9 && valor[i][j] == 0; d++) total += abre(i + d / 3 - 1, j + d % 3 - 1);
        return total;
    }

    static void mostra(boolean tudo) {
        for (int i = 0; i < valor.length; i++) {
            StringBuilder linha = new StringBuilder("L" + (i + 1) + " ");
            for (int j = 0; j < valor[i].length; j++) {
                linha.append(!tudo && !aberta[i][j] ? "[~]" : valor[i][j] > 8 ? "[B]" : "[" + valor[i][j] + "]");
            }
            System.out.println(linha);
        }
    }

    static void joga() {
        int m = pede("Linhas: "), n = pede("Colunas: "), z = pede("Bombas: "), livres = m * n - z;
        valor = new int[m][n];
        aberta = new boolean[m][n];
        for (Random sorte = new Random(); z > 0; ) {
            int i = sorte.nextInt(m), j = sorte.nextInt(n);
            if (valor[i][j] > 8) continue;
            valor[i][j] = 9;
            z--;
            for (int d = 0; d < 9; d++) if (existe(i + d / 3 - 1, j + d % 3 - 1)) valor[i + d / 3 - 1][j + d % 3 - 1]++;
        }
        while (livres > 0) {
            System.out.println("Restantes: " + livres);
            mostra(false);
            int i = pede("Qual linha? ") - 1, j = pede("Qual coluna? ") - 1;
            if (!FAULTS.contains("no-check") && !existe(i, j)) System.out.println("Nao existe essa casa");
            else if (aberta[i][j]) System.out.println("Casa ja escolhida");
            else if (valor[i][j] > 8) break;
            else if (FAULTS.contains("counts-guesses")) livres -= Math.min(1, abre(i, j));
            else livres -= abre(i, j);
        }
        System.out.println(livres > 0 ? "Voce perdeu" : "Voce ganhou");
        mostra(true);
    }

    public static void main(String[] args) {
        while (pede("1 - Novo jogo\n2 - Sair\nOpcao: ") == 1) joga();
    }
}
