// A start menu, cells in brackets, and a guess written with a comma.
import java.util.Random;
import java.util.Scanner;

public class Carla {
    static final String FAULTS = "@FAULTS@";
    static int[][] campo;
    static boolean[][] visivel;
    static int livres;

    static boolean existe(int l, int c) {
        return l >= 0 && c >= 0 && l < campo.length && c < campo[0].length;
    }

    static void abrir(int l, int c) {
        if (!existe(l, c) || visivel[l][c]) return;
        visivel[l][c] = true;
        livres--;
        if (campo[l][c] != 0) return;
        for (int i = -1; i <= 1; i++)
            for (int j = -1; j <= 1; j++)
                if (!FAULTS.contains("four-way") || i * j == 0) abrir(l + i, c + j);
    }

    static void desenhar(boolean tudo) {
        for (int l = 0; l < campo.length; l++) {
            StringBuilder linha = new StringBuilder((l + 1) + " ");
            for (int c = 0; c < campo[0].length; c++) {
                String valor = campo[l][c] < 0 ? "X" : String.valueOf(campo[l][c]);
                linha.append(tudo || visivel[l][c] ? "[" + valor + "]" : "[ ]");
            }
            System.out.println(linha);
        }
    }

    static void jogar(Scanner entrada) {
        System.out.println("Informe a quantidade de linhas");
        int m = Integer.parseInt(entrada.nextLine());
        System.out.println("Informe a quantidade de colunas");
        int n = Integer.parseInt(entrada.nextLine());
        System.out.println("Informe a quantidade de minas");
        int z = Integer.parseInt(entrada.nextLine());
        campo = new int[m][n];
        visivel = new boolean[m][n];
        livres = m * n - z;
        Random sorteio = new Random();
        while (z > 0) {
            int l = sorteio.nextInt(m), c = sorteio.nextInt(n);
            if (campo[l][c] < 0) continue;
            campo[l][c] = -1;
            z--;
            for (int i = l - 1; i <= l + 1; i++)
                for (int j = c - 1; j <= c + 1; j++)
                    if (existe(i, j) && campo[i][j] >= 0) campo[i][j]++;
        }
        while (livres > 0) {
            int mostrado = FAULTS.contains("wrong-count") ? livres + 1 : livres;
            System.out.println("Faltam " + mostrado + " posições");
            desenhar(false);
            System.out.print("Sua jogada (linha,coluna): ");
            String[] partes = entrada.nextLine().split(",");
            int l = Integer.parseInt(partes[0]) - 1, c = Integer.parseInt(partes[1]) - 1;
            if (!existe(l, c)) System.out.println("Jogada inválida");
            else if (visivel[l][c]) System.out.println("Posição repetida");
            else if (campo[l][c] >= 0) abrir(l, c);
            else if (!FAULTS.contains("never-explodes")) break;
        }
        System.out.println(livres > 0 ? "Você explodiu!" : "Parabéns!");
        desenhar(true);
    }

    public static void main(String[] argumentos) {
        Scanner entrada = new Scanner(System.in);
        while (true) {
            System.out.print("1) Novo jogo\n2) Sair\nEscolha: ");
            if (!entrada.nextLine().equals("1")) return;
            jogar(entrada);
        }
    }
}
