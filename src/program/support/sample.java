class Main {
    public static void main(String[] arguments) {
        System.out.println(2 * new java.util.Scanner(System.in).nextInt());
    }
}
