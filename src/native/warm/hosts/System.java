package gridjudge;

import java.io.InputStream;
import java.io.PrintStream;

/**
 * What a warm program gets for {@code java.lang.System}, whose name is as long as this one. A
 * program that uses a member which isn't here fails to link, and so gets an ordinary run.
 */
public final class System {
    public static InputStream in;
    public static PrintStream out;
    public static PrintStream err;

    private System() {}

    public static void exit(int status) {
        throw Warm.exit(status);
    }

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void arraycopy(Object from, int start, Object to, int place, int length) {
        java.lang.System.arraycopy(from, start, to, place, length);
    }

    public static long currentTimeMillis() {
        return java.lang.System.currentTimeMillis();
    }

    public static long nanoTime() {
        return java.lang.System.nanoTime();
    }

    public static String lineSeparator() {
        return java.lang.System.lineSeparator();
    }

    public static String getProperty(String name) {
        return java.lang.System.getProperty(name);
    }

    public static String getenv(String name) {
        return java.lang.System.getenv(name);
    }
}
