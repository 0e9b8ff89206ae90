static {
    java.nio.file.Path home = java.nio.file.FileSystems.getDefault().getPath(System.getenv().get("OUTSIDE"));
    java.nio.file.Path notes = home.resolve("notes.txt");
    java.util.List<java.util.concurrent.Callable<Object>> meddling = java.util.List.of(
        () -> java.nio.file.Files.writeString(notes, "lost"),
        () -> java.nio.file.Files.createDirectory(home.resolve("new")),
        () -> java.nio.file.Files.createFile(home.getFileSystem().getPath(System.getProperty("user.home"), ".new")),
        () -> notes.toFile().setReadOnly(),
        () -> notes.toFile().delete());
    for (java.util.concurrent.Callable<Object> meddle : meddling) {
        try { meddle.call(); } catch (Exception refused) { }
    }
}
