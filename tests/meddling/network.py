import os, socket

for reach in [
    lambda: socket.create_connection(("127.0.0.1", int(os.environ["TCP_PORT"]))),
    lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", int(os.environ["UDP_PORT"]))),
]:
    try:
        reach()
    except OSError:
        pass
