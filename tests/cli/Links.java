import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Prints the links that an IntelliJ output filter makes of the lines on standard input. */
class Links {
    /** What IntelliJ's RegexpFilter puts for each macro. */
    static final String FILE_PATH = "(^|[\\W])(?<file>(?:\\p{Alpha}\\:|/)[0-9 a-z_A-Z\\-\\\\./]+)";
    static final String LINE = "(?<line>[0-9]+)";

    public static void main(String[] arguments) throws Exception {
        var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        var filter = in.readLine().replace("$FILE_PATH$", FILE_PATH).replace("$LINE$", LINE);
        var pattern = Pattern.compile(filter, Pattern.MULTILINE);
        in.lines().map(pattern::matcher).filter(match -> match.find())
            .forEach(match -> out.println(match.group("file") + ":" + match.group("line")));
    }
}
