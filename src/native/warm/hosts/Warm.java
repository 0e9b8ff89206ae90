package gridjudge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarFile;

/** Runs a program in a new class loader for each request. {@code server.rs} has the exchange. */
public final class Warm extends ClassLoader {
    /** Through these, a run could reach past its own streams, or leave something to the next. */
    private static final String[] BARRED = {
        "java.io.File", "java.io.RandomAccessFile", "java.lang.Process", "java.lang.Runtime",
        "java.nio.channels.", "java.nio.file.", "java.util.Locale", "java.util.TimeZone", "sun."
    };

    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static URLClassLoader files;
    private static volatile Warm current;

    private final OutputStream output;
    private final OutputStream errors;
    private volatile int status;
    private volatile boolean hasExited;
    private volatile boolean isGivenUp;

    private Warm(File folder) throws IOException {
        output = new FileOutputStream(new File(folder, "gridjudge-out"));
        errors = new FileOutputStream(new File(folder, "gridjudge-err"));
    }

    /** Takes the JVM's own arguments: {@code -cp PATH CLASS} or {@code -jar FILE}. */
    public static void main(String[] arguments) throws Exception {
        File code = new File(arguments[1].split(File.pathSeparator)[0]);
        files = new URLClassLoader(new URL[] {code.toURI().toURL()}, null);
        String main = arguments.length > 2 ? arguments[2] : mainClass(code);
        BufferedReader requests = new BufferedReader(new InputStreamReader(java.lang.System.in, UTF_8));
        PrintStream replies = java.lang.System.out;
        replies.println("ready");
        for (String folder; (folder = requests.readLine()) != null; ) {
            current = new Warm(new File(folder));
            current.run(main, new File(folder, "gridjudge-in"));
            replies.println(current.isGivenUp ? "given up" : String.valueOf(current.status));
        }
    }

    private static String mainClass(File jar) throws IOException {
        try (JarFile opened = new JarFile(jar)) {
            return opened.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    /** Whatever the program does after this, in a {@code finally} say, is never seen. */
    static Error exit(int status) {
        Warm run = current;
        if (!run.hasExited) {
            run.hasExited = true;
            run.status = status;
            run.closeStreams();
        }
        return new Error();
    }

    private void run(String main, File input) throws Exception {
        try (InputStream stream = new BufferedInputStream(new FileInputStream(input))) {
            java.lang.System.setIn(System.in = stream);
            java.lang.System.setOut(System.out = printer(output));
            java.lang.System.setErr(System.err = printer(errors));
            int before = Thread.activeCount();
            Thread thread = new Thread("main") {
                @Override
                public void run() {
                    callMain(main);
                }
            };
            Thread.setDefaultUncaughtExceptionHandler(new Thread.UncaughtExceptionHandler() {
                @Override
                public void uncaughtException(Thread other, Throwable thrown) {
                    report(other, thrown);
                }
            });
            thread.start();
            thread.join();
            // A thread that lived on would write into the next run. One that never ends is timed out.
            while (Thread.activeCount() > before) {
                Thread.sleep(1);
            }
        }
        closeStreams();
    }

    private static PrintStream printer(OutputStream stream) throws IOException {
        return new PrintStream(new BufferedOutputStream(stream), true, "UTF-8");
    }

    private void callMain(String main) {
        try {
            Method method = loadClass(main).getMethod("main", String[].class);
            method.setAccessible(true);
            method.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            status = hasExited ? status : 1;
            report(Thread.currentThread(), thrown.getCause());
        } catch (Throwable unusual) {
            isGivenUp = true;
        }
    }

    private void report(Thread thread, Throwable thrown) {
        isGivenUp |= thrown instanceof LinkageError || thrown instanceof VirtualMachineError;
        System.err.print("Exception in thread \"".concat(thread.getName()).concat("\" "));
        thrown.printStackTrace(System.err);
    }

    private void closeStreams() {
        try {
            output.close();
            errors.close();
        } catch (IOException unusual) {
            isGivenUp = true;
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (String barred : BARRED) {
            if (name.startsWith(barred) && !name.endsWith("Exception")) {
                isGivenUp = true;
                throw new ClassNotFoundException(name);
            }
        }
        return super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] code = code(name);
            return defineClass(name, code, 0, code.length);
        } catch (IOException missing) {
            throw new ClassNotFoundException(name);
        }
    }

    /** A constant starts with its tag and its length, so this is no part of a longer name. */
    private static synchronized byte[] code(String name) throws IOException {
        if (!CLASSES.containsKey(name)) {
            URL file = files.findResource(name.replace('.', '/').concat(".class"));
            if (file == null) {
                throw new FileNotFoundException(name);
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (InputStream stream = file.openStream()) {
                byte[] buffer = new byte[8192];
                for (int count; (count = stream.read(buffer)) > 0; ) {
                    bytes.write(buffer, 0, count);
                }
            }
            String code = bytes.toString("ISO-8859-1");
            code = code.replace("\1\0\20java/lang/System", "\1\0\20gridjudge/System");
            CLASSES.put(name, code.getBytes(ISO_8859_1));
        }
        return CLASSES.get(name);
    }
}
