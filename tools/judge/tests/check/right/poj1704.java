import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; cases--) {
            int[] cells = new int[input.nextInt() + 1];
            for (int i = 1; i < cells.length; i++) cells[i] = input.nextInt();
            Arrays.sort(cells);
            int sum = 0;
            for (int i = cells.length - 1; i > 0; i -= 2) sum ^= cells[i] - cells[i - 1] - 1;
            System.out.println(sum == 0 ? "Bob will win" : "Georgia will win");
        }
    }
}
