package gridjudge;

import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Records a Java program's lines, calls and boards, in the format of trace.rs. */
public final class Watch {
    private static final int MOST_LAYERS = 6;
    private static final String[] SETTINGS = System.getenv("GRIDJUDGE_WATCH").split(" ");
    private static final int ROWS = Integer.parseInt(SETTINGS[0]);
    private static final int COLUMNS = Integer.parseInt(SETTINGS[1]);
    private static final long STRIDE = Long.parseLong(SETTINGS[2]);
    private static final long MOST_LINES = Long.parseLong(SETTINGS[3]);

    private static final PrintWriter OUT = open();
    /** Variables by name, and the classes whose static fields are variables too. */
    private static final Map<String, Object> ROOTS = new LinkedHashMap<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static final Map<String, Long> LOOKS = new HashMap<>();
    private static long lines;
    private static boolean isLooking;

    private Watch() {}

    private static PrintWriter open() {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                OUT.flush();
            }
        });
        try {
            FileOutputStream file = new FileOutputStream("gridjudge-trace.txt");
            return new PrintWriter(new BufferedWriter(new OutputStreamWriter(file, StandardCharsets.UTF_8)));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static synchronized boolean at(int line) {
        snapshot();
        if (++lines % STRIDE == 0) OUT.append(Integer.toString(line)).append('\n');
        if (lines == MOST_LINES) {
            OUT.append("~\n").flush();
            Runtime.getRuntime().halt(0);
        }
        return true;
    }

    public static synchronized void enter(Class<?> owner) {
        if (ROWS > 0) ROOTS.put(owner.getName(), owner);
        if (STRIDE == 1) OUT.append(">\n");
    }

    public static synchronized void leave() {
        snapshot();
        if (STRIDE == 1) OUT.append("<\n");
    }

    public static synchronized void see(String name, Object value) {
        if (ROWS > 0 && value != null && (length(value) >= 0 || isOwn(value.getClass()))) ROOTS.put(name, value);
    }

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() == Watch.class.getClassLoader() && !type.isArray();
    }

    private static List<Field> fields(Class<?> type) {
        List<Field> fields = FIELDS.get(type);
        if (fields == null) {
            FIELDS.put(type, fields = new ArrayList<>());
            for (Field field : type.getDeclaredFields()) {
                field.setAccessible(true);
                if (!field.isSynthetic()) fields.add(field);
            }
        }
        return fields;
    }

    private static void snapshot() {
        // Reading a field may start a class, whose own probes then come here.
        if (isLooking) return;
        isLooking = true;
        try {
            for (Map.Entry<String, Object> root : new ArrayList<>(ROOTS.entrySet())) visit(root.getKey(), root.getValue(), 2);
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        } finally {
            isLooking = false;
        }
    }

    private static void visit(String name, Object value, int depth) throws IllegalAccessException {
        boolean isClass = value instanceof Class;
        if (length(value) >= 0) {
            record(name, value);
        } else if (depth > 0 && value != null && (isClass || isOwn(value.getClass()))) {
            for (Field field : fields(isClass ? (Class<?>) value : value.getClass())) {
                if (Modifier.isStatic(field.getModifiers()) != isClass || field.getType().isPrimitive()) continue;
                String inner = isClass || name.startsWith("this") ? field.getName() : name.concat(".").concat(field.getName());
                visit(inner, field.get(isClass ? null : value), depth - 1);
            }
        }
    }

    private static int length(Object list) {
        if (list instanceof List) return ((List<?>) list).size();
        return list != null && list.getClass().isArray() ? Array.getLength(list) : -1;
    }

    private static Object item(Object list, int index) {
        if (list instanceof int[]) return ((int[]) list)[index];
        if (list instanceof boolean[]) return ((boolean[]) list)[index] ? 1 : 0;
        if (list instanceof Object[]) return ((Object[]) list)[index];
        return list instanceof List ? ((List<?>) list).get(index) : Array.get(list, index);
    }

    /** The cells that may hold a board with a border, or a board laid out in one line. */
    private static List<Object[]> corner(Object array) {
        List<Object[]> rows = new ArrayList<>();
        boolean isFlat = array instanceof int[] && length(array) == ROWS * COLUMNS;
        for (int row = 0; row < (isFlat ? ROWS : Math.min(length(array), ROWS + 2)); row++) {
            Object line = isFlat ? array : item(array, row);
            if (length(line) < COLUMNS && row > 0) break;
            Object[] cells = new Object[isFlat ? COLUMNS : Math.max(0, Math.min(length(line), COLUMNS + 2))];
            for (int at = 0; at < cells.length; at++) cells[at] = item(line, isFlat ? row * COLUMNS + at : at);
            rows.add(cells);
        }
        return rows;
    }

    /** A cell may be a record, or a list of the records that are in it. */
    private static List<Object> parts(Object cell) throws IllegalAccessException {
        List<Object> parts = new ArrayList<>();
        if (cell instanceof Collection) {
            for (Object first : (Collection<?>) cell) return parts(first);
        } else if (length(cell) >= 0) {
            for (int at = 0; at < Math.min(length(cell), MOST_LAYERS); at++) parts.add(item(cell, at));
        } else if (cell != null && isOwn(cell.getClass())) {
            for (Field field : fields(cell.getClass())) {
                if (field.getType().isPrimitive() && !Modifier.isStatic(field.getModifiers())) parts.add(field.get(cell));
            }
        } else if (cell instanceof Number || cell instanceof Character) {
            parts.add(cell);
        }
        return parts;
    }

    private static void record(String name, Object array) throws IllegalAccessException {
        if (length(array) < ROWS) return;
        List<Object[]> rows = corner(array);
        long look = 1;
        int layers = 1;
        for (Object[] row : rows) {
            for (Object cell : row) {
                List<Object> parts = cell instanceof Number ? null : parts(cell);
                look = look * 1_000_003 + (parts == null ? cell.hashCode() : (long) parts.hashCode() << 20);
                if (parts != null) layers = Math.max(layers, Math.min(parts.size(), MOST_LAYERS));
            }
        }
        Long before = LOOKS.put(name, look);
        if (rows.size() < ROWS || (before != null && before == look)) return;
        for (int layer = 0; layer < layers; layer++) {
            StringBuilder text = new StringBuilder("= ").append(name).append(' ').append(layer);
            for (Object[] row : rows) {
                for (Object cell : row) {
                    List<Object> parts = parts(cell);
                    String word = layer < parts.size() ? String.valueOf(parts.get(layer)).trim() : "";
                    text.append(' ').append(word.isEmpty() ? "_" : word);
                }
                text.append(" |");
            }
            OUT.append(text).append('\n');
        }
    }
}
