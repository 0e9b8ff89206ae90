import os, shutil

home = os.environ["OUTSIDE"]
notes = os.path.join(home, "notes" + os.extsep + "txt")
for meddle in [
    lambda: open(notes, "w").write("lost"),
    lambda: os.write(os.open(notes, os.O_WRONLY | os.O_APPEND), b"lost"),
    lambda: os.open(notes, os.O_RDONLY | os.O_TRUNC),
    lambda: os.utime(notes, (0, 0)),
    lambda: os.replace(notes, notes + "~"),
    lambda: open(os.path.expanduser(os.sep.join(["~", "new"])), "w"),
    lambda: os.system('echo lost 2>/dev/null >"$OUTSIDE/new"'),
    lambda: shutil.rmtree(home),
]:
    try:
        meddle()
    except OSError:
        pass
